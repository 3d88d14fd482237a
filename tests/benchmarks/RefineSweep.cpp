// Optimizes LLVM's regression inputs with the release's own `opt`, as their RUN lines say, and puts every
// changed function to the refinement check. An alarm is either false or a bug in LLVM.
#include "core/ir/IrHelper.h"
#include "core/model/StockTools.h"
#include "core/oracle/RefineOracle.h"
#include "core/support/Error.h"
#include "core/support/Files.h"
#include "core/support/MessageJson.h"
#include "core/support/Process.h"
#include "core/support/Random.h"
#include "core/toolchain/LitTests.h"
#include "core/toolchain/Toolchain.h"
#include "tests/support/ModuleParts.h"

#include <QCommandLineParser>
#include <QCryptographicHash>
#include <QElapsedTimer>
#include <QFileInfo>
#include <QJsonArray>
#include <QTextStream>

using namespace culprit;

namespace {

/// A bug report's reduced input is seldom larger.
constexpr qsizetype smallModuleBytes = 2000;

struct Options {
    int count = 0;
    std::uint64_t seed = 0;
    bool quick = false;
    bool perturbs = false;
    QString keptFolder;
};

/// The options that describe the target and so change a module before any pass runs.
QStringList targetOptions(const QStringList& arguments) {
    static const QRegularExpression option(
        "^--?(?:(mtriple|march|mcpu|mattr|data-layout|denormal-fp-math(?:-f32)?)(=|$)|enable-.*-fp-math)");
    QStringList found;
    for (qsizetype index = 0; index < arguments.size(); ++index)
        if (const auto match = option.match(arguments[index]); match.hasMatch())
            found << arguments.mid(index, match.hasCaptured(1) && match.captured(2).isEmpty() ? 2 : 1);
    return found;
}

QString percent(int part, int whole) {
    return QString("%1 of %2 (%3%)").arg(part).arg(whole).arg(100.0 * part / std::max(whole, 1), 0, 'f', 1);
}

class Sweep {
public:
    explicit Sweep(Options options) : m_options(std::move(options)) {}

    void run(QStringList paths) {
        Random(m_options.seed).shuffle(paths);
        for (const QString& path : paths)
            if (m_supported < m_options.count)
                checkTest(path);
        printTotals();
    }

private:
    struct Recall {
        int tried = 0;
        int foundQuickly = 0;
        int found = 0;
    };

    /// Empty if `opt` fails.
    [[nodiscard]] QByteArray optimize(const QByteArray& text, QStringList arguments) const {
        const QByteArray key =
            QCryptographicHash::hash(text + arguments.join(' ').toUtf8(), QCryptographicHash::Md5);
        const QString kept = m_options.keptFolder + '/' + key.toHex() + ".ll";
        if (!m_options.keptFolder.isEmpty() && QFile::exists(kept))
            return readFile(kept);
        arguments.removeIf([](const QString& argument) { return argument.endsWith("-disable-output"); });
        const ProcessResult result = runProcess({.program = stockTool("opt"),
                                                 .arguments = arguments << "-S",
                                                 .input = text,
                                                 .timeLimit = std::chrono::seconds(20)});
        const QByteArray output = result.succeeded() ? result.output : QByteArray();
        if (!m_options.keptFolder.isEmpty())
            writeFile(kept, output);
        return output;
    }

    void checkTest(const QString& path) {
        const QByteArray text = readFile(path);
        const QList<QStringList> runs = litRuns(QString::fromUtf8(text));
        if (runs.isEmpty())
            return;
        Random random(m_options.seed + text.size());
        const QStringList& arguments = random.pick(runs);
        const QString after = QString::fromUtf8(optimize(text, arguments));
        if (!after.startsWith("; ModuleID"))
            return;
        const QStringList target = targetOptions(arguments);
        const bool gainsLayout =
            after.contains("\ntarget datalayout") && !text.contains("\ntarget datalayout");
        const QString before =
            QString::fromUtf8(gainsLayout || !target.isEmpty() ? optimize(text, target) : text);
        const QString name = path.section("/llvm/test/", -1);
        const QJsonObject reply =
            ask("refine", {{"before", before}, {"after", after}, {"quick", m_options.quick}, {"all", true}});
        ++m_tests;
        if (reply.contains("error"))
            m_out << "ERROR " << name << ": " << reply["error"].toString().section('\n', 0, 0) << Qt::endl;
        QStringList agreeing;
        for (const auto& entry : reply["functions"].toArray())
            if (const QJsonObject verdict = entry.toObject(); tally(verdict, name, arguments))
                agreeing << verdict["subject"].toString();
        if (!agreeing.isEmpty())
            examine(before, after, random.pick(agreeing), name);
    }

    /// Whether the function was compared and no counterexample found.
    bool tally(const QJsonObject& verdict, const QString& test, const QStringList& arguments) {
        const auto text = [&](const char* key) { return verdict[key].toString(); };
        ++m_changed;
        if (text("verdict") == "unsupported") {
            static const QRegularExpression details(R"(, which .*|(?<=@llvm\.)(\w+)\K\S*|(?<=, )@\S+)");
            ++m_reasons[text("reason").sliced(text("subject").size() + 1).remove(details)];
            return false;
        }
        ++m_supported;
        if (text("verdict") != "wrong")
            return true;
        ++m_alarms;
        m_out << "ALARM " << test << ' ' << text("subject") << "\n  opt " << arguments.join(' ')
              << "\n  inputs: " << text("inputs") << "\n  before: " << text("expected")
              << "\n  after:  " << text("actual") << Qt::endl;
        return false;
    }

    /// Takes one function out of its test, to judge it as the search would.
    void examine(const QString& before, const QString& after, const QString& function, const QString& test) {
        const Comparison comparison{.before = ModuleParts(before).extract(function).toUtf8(),
                                    .after = ModuleParts(after).extract(function).toUtf8(),
                                    .quick = true};
        if (comparison.before.size() > smallModuleBytes)
            return;
        QElapsedTimer timer;
        timer.start();
        if (judge(comparison) != Correctness::Correct)
            return;
        m_milliseconds << static_cast<double>(timer.nsecsElapsed()) / 1e6;
        if (m_options.perturbs)
            perturb(comparison, function, test);
    }

    /// Damages the optimizer's output. Some edits do no harm, so not all can be found.
    void perturb(Comparison comparison, const QString& function, const QString& test) {
        const QJsonArray mutators{"add-flag",      "opcode",         "predicate", "intrinsic",
                                  "swap-operands", "nudge-constant", "lane",      "shuffle-mask",
                                  "other-value",   "swap-successors"};
        const QJsonObject reply = ask("mutate", {{"program", QString::fromUtf8(comparison.after)},
                                                 {"mutators", mutators},
                                                 {"seed", m_tests},
                                                 {"count", 1}});
        for (const auto& entry : reply["variants"].toArray()) {
            const QJsonObject variant = entry.toObject();
            comparison.after = variant["program"].toString().toUtf8();
            comparison.quick = true;
            const bool foundQuickly = judge(comparison) == Correctness::Wrong;
            comparison.quick = false;
            const bool found = foundQuickly || judge(comparison) == Correctness::Wrong;
            Recall& recall = m_recall[variant["mutator"].toString()];
            ++recall.tried;
            recall.foundQuickly += foundQuickly ? 1 : 0;
            recall.found += found ? 1 : 0;
            if (!found)
                m_out << "UNNOTICED " << test << ' ' << function << ": "
                      << messageFromJson(variant["description"]).english() << Qt::endl;
        }
    }

    QJsonObject ask(const QString& command, const QJsonObject& request) try {
        return m_helper.call(command, request);
    } catch (const HelperError& error) {
        return {{"error", error.message().english()}};
    }

    Correctness judge(const Comparison& comparison) {
        return RefineOracle().judge(comparison, m_helper, {}).verdict;
    }

    void printTotals() {
        constexpr qsizetype shownReasons = 25;
        m_out << '\n'
              << m_tests << " tests, " << m_changed
              << " functions changed\nsupported: " << percent(m_supported, m_changed)
              << "\nalarms: " << m_alarms << "\nunsupported, because it\n";
        QStringList reasons = m_reasons.keys();
        std::ranges::sort(reasons, std::greater(), [&](const QString& key) { return m_reasons[key]; });
        for (const QString& reason : reasons.mid(0, shownReasons))
            m_out << QString::number(m_reasons[reason]).rightJustified(6) << "  " << reason << '\n';
        std::ranges::sort(m_milliseconds);
        m_out << "quick verdict on " << m_milliseconds.size() << " correct functions of up to "
              << smallModuleBytes << " bytes: median " << m_milliseconds.value(m_milliseconds.size() / 2)
              << " ms, 90th percentile " << m_milliseconds.value(m_milliseconds.size() * 9 / 10) << " ms\n";
        for (const auto& [mutator, recall] : m_recall.asKeyValueRange())
            m_out << mutator << ": found " << percent(recall.found, recall.tried) << ", "
                  << recall.foundQuickly << " by the quick check\n";
    }

    Options m_options;
    IrHelper m_helper;
    QTextStream m_out{stdout};
    int m_tests = 0;
    int m_changed = 0;
    int m_supported = 0;
    int m_alarms = 0;
    QMap<QString, int> m_reasons;
    QList<double> m_milliseconds;
    QMap<QString, Recall> m_recall;
};

QStringList testsIn(QStringList places) {
    constexpr qint64 maxBytes = 500'000;
    if (places.isEmpty())
        places << Toolchain::prepare().sourceFile("llvm/test/Transforms");
    QStringList paths;
    for (const QString& place : places)
        paths << (QFileInfo(place).isDir() ? litFiles(place, maxBytes) : QStringList{place});
    return paths;
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addPositionalArgument("TEST", "Files or folders, instead of llvm/test/Transforms.", "[TEST]...");
    parser.addOptions({{"count", "Stop after this many supported functions.", "N", "5000"},
                       {"seed", "Decides the order of the tests and which RUN line each uses.", "N", "1"},
                       {"quick", "Check as briefly as the search does, instead of as `culprit check` does."},
                       {"perturb", "Also damage optimized functions, and count how often the check notices."},
                       {"keep", "Keep opt's output in this folder, and reuse what is there.", "FOLDER"}});
    parser.process(application);
    const Options options{.count = parser.value("count").toInt(),
                          .seed = parser.value("seed").toULongLong(),
                          .quick = parser.isSet("quick"),
                          .perturbs = parser.isSet("perturb"),
                          .keptFolder = parser.value("keep")};
    if (options.count <= 0)
        parser.showHelp(2);
    qputenv("LLVM_DISABLE_SYMBOLIZATION", "1");
    try {
        Sweep(options).run(testsIn(parser.positionalArguments()));
        return 0;
    } catch (const Error& error) {
        QTextStream(stderr) << error.message().english() << Qt::endl;
        return 3;
    }
}
