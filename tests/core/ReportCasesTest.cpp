#include "core/input/Examples.h"
#include "core/investigation/InputAttempt.h"
#include "core/support/Error.h"
#include "core/toolchain/Worker.h"
#include "tests/support/UserFolder.h"

#include <QTest>

using namespace culprit;

namespace {

/// What a case writes as `{{name}}`. The compiler's failures here are asked for, and so are in every release.
const QHash<QString, QString> pieces{
    {"healthy", "define i32 @step(i32 %x) {\n  %y = add i32 %x, 1\n  ret i32 %y\n}"},
    {"unselectable.ll", "define i32 @lane() {\n  %n = call i32 @llvm.xcore.getid()\n  ret i32 %n\n}"},
    {"unselectable.c", "int lane(void) __asm__(\"llvm.xcore.getid\");\nint where(void) { return lane(); }"},
    {"parser-crash", "#pragma clang __debug parser_crash"},
    {"recycle", R"([[gnu::noinline]] long recycle(void *buffer, int i, int j) {
  (new (buffer) long)[i] = 5;
  auto *middle = new (buffer) long long;
  middle[j] = 9;
  const long carried = *middle;
  auto *last = new (buffer) long;
  *last = carried;
  return last[i];
})"}};

struct Result {
    /// A failure's stage and kind, a status, or "refused".
    QString outcome;
    QString arguments;
    QString text;
};

} // namespace

/// Whole reports, from the files in `reports`. A case is `=== NAME`, lines of `KEY: VALUE` that say what must
/// come of it, an empty line and the report.
class ReportCasesTest : public QObject {
    Q_OBJECT

    [[nodiscard]] QString filledIn(QString report) const {
        for (const auto& [name, text] : pieces.asKeyValueRange())
            report.replace("{{" + name + "}}", text);
        for (const QString name : {"crash", "wrong-code"})
            report.replace("{{" + name + "}}", readFile(bundledExample(name).inputPath));
        return report.replace("{{private header}}", m_user.path("data/private.h"));
    }

    Result read(const QString& report) {
        m_user.add("report.md", filledIn(report).toUtf8());
        try {
            const Attempt attempt = reproduceInput({m_user.path("work/report.md")}, m_worker);
            const std::optional<Failure>& failure = attempt.failure();
            const Dismissal& dismissal = attempt.reproduction.dismissal;
            return {failure ? toString(failure->stage) + ' ' + toString(failure->kind)
                            : statusNames[static_cast<int>(dismissal.status)],
                    attempt.reading.value_or(Job()).arguments.join(' '),
                    (failure ? describe(failure->signature).english() : dismissal.reason.english()) + '\n' +
                        english(attempt.compilation.notes).join('\n')};
        } catch (const InputError& error) {
            return {"refused", {}, error.message().english()};
        }
    }

    const Toolchain m_toolchain = Toolchain::prepare();
    Worker m_worker{m_toolchain, {}};
    UserFolder m_user;

private slots:
    void initTestCase() { writeFile(m_user.path("data/private.h"), "int secret = 7;\n"); }

    void comesOutRight_data() {
        QTest::addColumn<QStringList>("expectations");
        QTest::addColumn<QString>("report");
        const QString folder = CULPRIT_SOURCE_DIR "/tests/core/reports";
        for (const QString& file : filesUnder(folder))
            for (const QString& text : QString('\n' + readFile(folder + '/' + file)).split("\n=== ").mid(1)) {
                QStringList head = text.section("\n\n", 0, 0).split('\n');
                const QString name = head.takeFirst();
                QTest::newRow(qPrintable(name)) << head << text.section("\n\n", 1);
            }
    }

    void comesOutRight() {
        QFETCH(const QStringList, expectations);
        QFETCH(const QString, report);
        const Result result = read(report);
        for (const QString& expectation : expectations) {
            const QString value = expectation.section(':', 1).trimmed();
            const QHash<QString, bool> checks{{"outcome", result.outcome == value},
                                              {"arguments", result.arguments == value},
                                              {"says", result.text.contains(value)},
                                              {"never", !result.text.contains(value)}};
            QVERIFY2(
                checks[expectation.section(':', 0, 0)],
                qPrintable(
                    QStringList({expectation, result.outcome, result.arguments, result.text}).join('\n')));
        }
    }
};

QTEST_GUILESS_MAIN(ReportCasesTest)
#include "ReportCasesTest.moc"
