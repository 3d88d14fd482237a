// Runs LLVM's regression inputs through the instrumented `opt` and the release's own, and sorts the
// differences by cause. Exits with 1 if any is unexplained.
// Usage: StockComparison [--count N] [TEST]...
#include "core/model/StockTools.h"
#include "core/support/Error.h"
#include "core/support/Files.h"
#include "core/support/Process.h"
#include "core/support/Random.h"
#include "core/support/ScratchFolder.h"
#include "core/toolchain/LitTests.h"
#include "core/toolchain/Toolchain.h"

#include <QCommandLineParser>
#include <QFile>
#include <QRegularExpression>
#include <QTextStream>

using namespace culprit;

namespace {

const QString same = "same exit status, output and errors";
const QString unexplained = "UNEXPLAINED";
constexpr int usualHeapLayout = 7;

struct Behaviour {
    QString ending;
    QByteArray output;
    QByteArray errors;

    bool operator==(const Behaviour&) const = default;

    [[nodiscard]] Behaviour withoutAddresses() const {
        static const QRegularExpression address("0x[0-9a-f]{6,12}\\b");
        const auto strip = [](const QByteArray& text) {
            return QString::fromLatin1(text).remove(address).toLatin1();
        };
        return {ending, strip(output), strip(errors)};
    }

    [[nodiscard]] Behaviour withoutValueNames() const {
        const ProcessResult stripped = runProcess(
            {.program = stockTool("opt"), .arguments = {"-passes=strip-nondebug", "-S"}, .input = output});
        return {ending, stripped.succeeded() ? stripped.output : output, errors};
    }

    [[nodiscard]] bool onlySaysMoreThan(const Behaviour& other) const {
        const QByteArrayList lines = errors.split('\n');
        return ending == other.ending && output == other.output &&
               std::ranges::all_of(other.errors.split('\n'),
                                   [&](const QByteArray& line) { return lines.contains(line); });
    }
};

struct Test {
    QString path;
    QByteArray text;
    QStringList arguments;

    [[nodiscard]] Behaviour runWith(const QString& opt, int heapLayout = usualHeapLayout) const {
        // The size of the allocator's cache decides which freed block an object gets.
        const QString tuning = QString("GLIBC_TUNABLES=glibc.malloc.tcache_count=%1").arg(heapLayout);
        // Some passes write files into the current folder.
        const ScratchFolder litter;
        ProcessResult result = runProcess({.program = "env",
                                           .arguments = QStringList{tuning, opt} + arguments,
                                           .input = text,
                                           .directory = litter.path(),
                                           .timeLimit = std::chrono::minutes(1)});
        // Messages begin with the program's own path, and a stack dump has its addresses.
        result.errors.replace(QFile::encodeName(opt), "opt");
        if (const qsizetype dump = result.errors.indexOf("PLEASE submit a bug report"); dump >= 0)
            result.errors.truncate(dump);
        const QString ending = result.timedOut  ? "timeout"
                               : result.crashed ? QString("signal %1").arg(result.exitCode)
                                                : QString("exit %1").arg(result.exitCode);
        return {ending, result.output, result.errors};
    }
};

class Comparison {
public:
    Comparison(Test test, QString runner)
        : m_test(std::move(test)), m_runner(std::move(runner)), m_ours(m_test.runWith(m_runner)),
          m_stock(m_test.runWith(stockTool("opt"))) {}

    [[nodiscard]] QString cause() const {
        if (m_ours == m_stock)
            return same;
        if (m_ours.withoutAddresses() == m_stock.withoutAddresses())
            return "prints addresses; same apart from them";
        if (const auto cause = causeAmongOptions())
            return *cause;
        if (m_test.text.contains("REQUIRES: asserts") && m_ours.onlySaysMoreThan(m_stock))
            return "the test asks for assertions, with which opt prints more to standard error";
        if (bothSucceed() && m_ours.withoutValueNames() == m_stock.withoutValueNames())
            return "some passes, such as SROA, give longer value names with assertions; same apart from them";
        if (agreesOnAnotherHeap())
            return "pointer order: same once objects lie elsewhere on the heap";
        return unexplained;
    }

    [[nodiscard]] bool bothSucceed() const { return m_ours.ending == "exit 0" && m_stock.ending == "exit 0"; }

    [[nodiscard]] QString details() const {
        return QString("  opt %1\n  ours: %2, stock: %3\n")
                   .arg(m_test.arguments.join(' '), m_ours.ending, m_stock.ending) +
               firstDifference("output", m_ours.output, m_stock.output) +
               firstDifference("errors", m_ours.errors, m_stock.errors);
    }

private:
    /// Some options exist, or print, only with assertions. They are the cause if the two agree without them.
    [[nodiscard]] std::optional<QString> causeAmongOptions() const {
        static const QRegularExpression unknown("Unknown command line argument '([^']*)'");
        static const QRegularExpression inert("^--?(stats$|debug-counter=|print-debug-counter|verify-scev)");
        QStringList refused;
        for (const auto& match : unknown.globalMatch(QString::fromUtf8(m_stock.errors)))
            refused << match.captured(1);
        Test plain = m_test;
        plain.arguments.clear();
        for (QStringList rest = m_test.arguments; !rest.isEmpty();) {
            const QString argument = rest.takeFirst();
            if (argument.endsWith("-debug-only") && !rest.isEmpty())
                rest.removeFirst();
            if (!refused.contains(argument) && !argument.contains(inert))
                plain.arguments << argument;
        }
        if (plain.arguments == m_test.arguments)
            return std::nullopt;
        QString rest = Comparison(plain, m_runner).cause();
        if (rest != same)
            return rest;
        return refused.isEmpty()
                   ? "-stats, -debug-counter or -verify-scev acts only with assertions; same without it"
                   : "stock lacks an option such as -debug-only; same without it";
    }

    [[nodiscard]] bool agreesOnAnotherHeap() const {
        constexpr int layouts = 24;
        QList<Behaviour> ours{m_ours};
        QList<Behaviour> stock{m_stock};
        for (int layout = 1; layout <= layouts; ++layout) {
            ours << m_test.runWith(m_runner, layout);
            stock << m_test.runWith(stockTool("opt"), layout);
            if (ours.contains(stock.back()) || stock.contains(ours.back()))
                return true;
        }
        return false;
    }

    static QString firstDifference(const QString& stream, const QByteArray& ours, const QByteArray& stock) {
        constexpr qsizetype shownBytes = 200;
        if (ours == stock)
            return {};
        const qsizetype common = std::ranges::mismatch(ours, stock).in1 - ours.begin();
        const qsizetype start = ours.first(common).lastIndexOf('\n') + 1;
        const auto lineOf = [&](const QByteArray& text) {
            return QString::fromUtf8(text.mid(start, shownBytes)).section('\n', 0, 0);
        };
        return QString("  our %1:   %2\n  stock %1: %3\n").arg(stream, lineOf(ours), lineOf(stock));
    }

    Test m_test;
    QString m_runner;
    Behaviour m_ours;
    Behaviour m_stock;
};

/// Shuffled, so that any number of them is a fair sample.
QStringList allTests(const Toolchain& toolchain) {
    constexpr qint64 maxBytes = 60'000;
    QStringList paths = litFiles(toolchain.sourceFile("llvm/test/Transforms"), maxBytes) +
                        litFiles(toolchain.sourceFile("llvm/test/Analysis"), maxBytes);
    Random(1).shuffle(paths);
    return paths;
}

bool compareAll(const QStringList& paths, int count, const Toolchain& toolchain) {
    QTextStream out(stdout);
    QMap<QString, int> totals;
    int compared = 0;
    int succeeded = 0;
    for (const QString& path : paths) {
        const QByteArray text = readFile(path);
        const QList<QStringList> runs = litRuns(QString::fromUtf8(text));
        if (runs.isEmpty())
            continue;
        const Comparison comparison({path, text, runs.front()}, toolchain.runner());
        const QString cause = comparison.cause();
        ++totals[cause];
        succeeded += comparison.bothSucceed() ? 1 : 0;
        if (cause != same)
            out << path.section("/llvm/test/", -1) << ": " << cause << '\n'
                << (cause == unexplained ? comparison.details() : QString()) << Qt::flush;
        if (++compared == count)
            break;
    }
    out << '\n' << compared << " inputs, of which both compile " << succeeded << '\n';
    for (const auto& [cause, total] : totals.asKeyValueRange())
        out << QString::number(total).rightJustified(6) << "  " << cause << '\n';
    return !totals.contains(unexplained);
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addPositionalArgument("TEST", "Files to compare on, instead of a sample of all.", "[TEST]...");
    parser.addOption({"count", "Inputs to compare on.", "N", "3000"});
    parser.process(application);
    const int count = parser.value("count").toInt();
    if (count <= 0)
        parser.showHelp(2);
    qputenv("LLVM_DISABLE_SYMBOLIZATION", "1");
    try {
        const Toolchain toolchain = Toolchain::prepare();
        const QStringList named = parser.positionalArguments();
        return compareAll(named.isEmpty() ? allTests(toolchain) : named, count, toolchain) ? 0 : 1;
    } catch (const Error& error) {
        QTextStream(stderr) << error.message().english() << Qt::endl;
        return 3;
    }
}
