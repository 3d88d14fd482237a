#include "ui/text/EngineText.h"

#include "core/input/Examples.h"
#include "core/investigation/Investigation.h"
#include "core/support/Files.h"
#include "core/toolchain/Toolchain.h"
#include "tests/support/KnownVerdicts.h"
#include "ui/text/EnginePhrases.h"
#include "core/support/Language.h"

#include <QRegularExpression>
#include <QTest>

using namespace culprit;

namespace {

/// The string literals of a folder's source, with adjacent ones joined.
QStringList literalsIn(const QString& folder) {
    const QRegularExpression token(R"re(//.*|R"(\w*)\((?s:.*?)\)\1"|'\\?.'|((?:"(?:\\.|[^"\\\n])*"\s*)+))re");
    const QRegularExpression seam(R"re((?<!\\)"\s*")re");
    QStringList literals;
    for (const QString& file : filesUnder(folder, {"*.cpp", "*.h"}))
        for (const auto& match : token.globalMatch(QString::fromUtf8(readFile(folder + '/' + file))))
            if (match.hasCaptured(2))
                literals +=
                    match.captured(2).trimmed().sliced(1).chopped(1).remove(seam).replace("\\\"", "\"");
    return literals;
}

/// Three English words in a row, outside code and quotations.
bool hasEnglish(QString text) {
    return text.remove(QRegularExpression("`[^`]*`|\"[^\"]*\""))
        .contains(QRegularExpression("([a-z]+ ){2}[a-z]+"));
}

} // namespace

class EngineTextTest : public QObject {
    Q_OBJECT

    QObject m_chinese;

private slots:
    void initTestCase() {
        QCOMPARE(translated("Reducing the input"), "Reducing the input");
        useLanguage(QLocale("zh_CN"), &m_chinese);
    }

    void keepsWhatIsNotItsOwn_data() {
        QTest::addColumn<QString>("english");
        QTest::addColumn<QString>("chinese");
        QTest::newRow("IR that looks like placeholders or a list")
            << "with `%2 = and i8 %1, 3` instead of `%2 = or i8 %1, 3`, and then without `ret void`"
            << "用 `%2 = and i8 %1, 3` 代替 `%2 = or i8 %1, 3`，然后去掉 `ret void`";
        QTest::newRow("a compiler's output") << "clang cannot compile a.c:\n  a.c:1: error: this, and that"
                                             << "clang 无法编译 a.c：\n  a.c:1: error: this, and that";
        QTest::newRow("two sentences") << "Unknown pass `gnv`. Did you mean `gvn`?"
                                       << "未知的 pass `gnv`。是不是想写 `gvn`？";
        QTest::newRow("a line of the program") << "Line 7: `f(); // 1 instead of 2`"
                                               << "第 7 行：`f(); // 1 instead of 2`";
        QTest::newRow("two runs in one sentence")
            << R"(At this level the program prints "a" on line 2 and exits with status 0; )"
               R"(at `-O0` it prints "b" on line 2 to standard error and exits with status 1.)"
            << R"(在这一级别下程序打印 "a"（第 2 行），并以状态 0 退出；)"
               R"(在 `-O0` 下它向标准错误打印 "b"（第 2 行），并以状态 1 退出。)";
        const QString tangle = QString("with a, b and ").repeated(200);
        QTest::newRow("a tangle") << tangle << tangle;
    }

    void keepsWhatIsNotItsOwn() {
        QFETCH(const QString, english);
        QTEST(translated(english), "chinese");
    }

    void everySentenceOfCoreIsAPhrase() {
        const QString all = QStringList(enginePhrases.begin(), enginePhrases.end()).join('\n');
        const QRegularExpression sentence(R"((?:^|(?<=\. ))[A-Z][a-z]+ [^.]+ [^.]+\.(?= |$))");
        const QRegularExpression number(R"(%\d)");
        const QString known = QString(all).replace(number, "%");
        QStringList missing;
        // Exports and benchmarks are in English whatever the language.
        for (const QString& folder :
             QDir(CULPRIT_SOURCE_DIR "/core").entryList(QDir::Dirs | QDir::NoDotAndDotDot))
            if (!QStringList{"export", "bench", "llvm"}.contains(folder))
                for (const QString& literal : literalsIn(CULPRIT_SOURCE_DIR "/core/" + folder))
                    for (const auto& match : sentence.globalMatch(literal))
                        if (!known.contains(match.captured().replace(number, "%")) &&
                            hasEnglish(translated(match.captured())))
                            missing += match.captured();
        QVERIFY2(missing.isEmpty(), qPrintable(missing.join('\n')));
    }

    void noSentenceIsTakenForAnEarlierPhrase() {
        for (const char* phrase : enginePhrases)
            if (QByteArrayView(phrase).endsWith('.'))
                QCOMPARE(translated(phrase), QCoreApplication::translate("Engine", phrase));
    }

    void aSearchReadsInChinese_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"sequence", "wrong-code", "wrong-output"})
            QTest::newRow(name) << name;
    }

    void aSearchReadsInChinese() {
        QFETCH(const QString, name);
        const Example example = bundledExample(name);
        const Snapshot result =
            investigate({.inputPath = example.inputPath, .arguments = example.arguments, .evaluations = 150},
                        Toolchain::prepare());
        QStringList texts = QStringList(result.message) + result.notes;
        for (const Suspect& suspect : result.ranking->functions)
            texts += suspect.reasons;
        for (const auto& run : result.log.runs)
            texts += run->description;
        if (const auto& mismatch = result.failure->mismatch)
            texts << mismatch->subject << mismatch->expected << mismatch->actual;
        for (const QString& text : std::as_const(texts))
            QVERIFY2(!hasEnglish(translated(text)), qPrintable(text + '\n' + translated(text)));
    }

    void aVerdictReadsInChinese_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("part");
        QTest::newRow("the program, with a line") << "memcmp.c" << "（memcmp.c:6）。";
        QTest::newRow("undecided") << "needs-name.c" << "无法判定";
        QTest::newRow("the back end") << "extended.c" << "后端";
    }

    void aVerdictReadsInChinese() {
        QFETCH(const QString, file);
        QFETCH(const QString, part);
        const std::vector<KnownVerdict> programs = knownVerdicts();
        const auto program = std::ranges::find(programs, file, &KnownVerdict::file);
        QVERIFY(program != programs.end());
        const Snapshot result = program->investigateWith(Toolchain::prepare());
        QVERIFY2(translated(result.message).contains(part), qPrintable(translated(result.message)));
        QStringList texts = result.message.split('\n') + result.notes;
        if (result.failure && result.failure->mismatch)
            texts << result.failure->mismatch->expected << result.failure->mismatch->actual;
        for (const QString& text : std::as_const(texts))
            QVERIFY2(translated(text) != text && !hasEnglish(translated(text)), qPrintable(translated(text)));
    }
};

QTEST_MAIN(EngineTextTest)
#include "EngineTextTest.moc"
