#include "core/report/FlagFilter.h"

#include "core/input/OptArguments.h"
#include "core/support/PlainText.h"
#include "core/toolchain/Worker.h"

#include <QRegularExpression>

namespace culprit {
namespace {

QRegularExpression whole(const QString& pattern) {
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern));
}

} // namespace

FlagFilter::FlagFilter(Worker& worker) : m_catalog(worker.toolchain.passes()) {
    static const QRegularExpression entry(R"(^  --?([-\w]+)(\[?=<(u?int|u?long|number|N|value)>\]?)? )",
                                          QRegularExpression::MultilineOption);
    const QString help = QString::fromUtf8(worker.runner.run({{}, {"--help-list-hidden"}}).output);
    for (const auto& match : entry.globalMatch(help))
        m_closedOptions << match.captured(1);
}

bool FlagFilter::suitsOpt(const QString& flag) const {
    static const QRegularExpression usesFiles(
        R"(gcov|(memprof|pgo-instr)-use|sample-profile|filename|[^a-z](dot|view)-|[/@\\])");
    static const QRegularExpression harmlessText =
        whole("mtriple|march|mcpu|mattr|aa-pipeline|data-layout|target-abi|sve-tail-folding|disable-builtin|"
              "force-attribute|debug-counter|nsan-shadow-type-mapping|expandvp-override-\\w+-transform");
    // A zero byte would end the argument and begin another, and half a surrogate pair defeats any pattern.
    if (!flag.startsWith('-') || flag != withoutControls(flag))
        return false;
    const QString name = nameOfOption(flag);
    return !flag.contains(usesFiles) && !concernsOptOutput(name) &&
           (namesPasses(flag, m_catalog) || m_closedOptions.contains(name) || name.contains(harmlessText));
}

QStringList FlagFilter::fromClang(const QString& flag, bool forIr) const {
    static const QRegularExpression harmless = whole(
        R"(-O([0-4szg]|fast)?|-g\d?|-std=[\w+]+|-[DU]\w+(=[\w.+-]*)?|)"
        R"(-m(arch|cpu|tune|abi|fpu|float-abi|cmodel|prefer-vector-width|[rs]v[ve]-vector-bits)=[\w.+-]+|)"
        R"(-m(32|64|(no-)?(avx|sse|ssse|bmi|fma|f16c|lzcnt|popcnt|thumb|simd|vsx|lsx|lasx)[\w.]*)|)"
        R"(-f(no-)?(wrapv|trapv|strict-(aliasing|overflow|enums)|fast-math|finite-math-only|math-errno|)"
        R"(signed-zeros|(associative|reciprocal|trapping|rounding)-math|unsafe-math-optimizations|)"
        R"((tree-)?(slp-)?vectorize|unroll-loops|inline(-functions)?|builtin|exceptions|rtti|pic|PIC|pie|PIE|)"
        R"((un)?signed-char|finite-loops|common|freestanding|delete-null-pointer-checks|omit-frame-pointer|)"
        R"(enable-matrix|lto(=thin|=full)?|(fp-contract|fp-model|veclib)=[\w-]+))");
    static const QRegularExpression plainValue = whole(R"([\w.+-]+)");
    const QString name = nameOfOption(flag);
    const QString value = flag.section('=', 1);
    if (name == "mllvm" && value.startsWith('-') && suitsOpt(value))
        return forIr ? QStringList{value} : QStringList{"-mllvm", value};
    if ((name == "target" || name == "triple") && value.contains(plainValue))
        return {(forIr ? "-mtriple=" : "--target=") + value};
    if (forIr)
        return PassCatalog::isAlias("default<" + name + '>') ? QStringList{'-' + name} : QStringList();
    if ((name == "target-cpu" || name == "target-feature") && value.contains(plainValue))
        return {"-Xclang", '-' + name, "-Xclang", value};
    const QString joined = name == "D" || name == "U" ? '-' + name + value : flag;
    return joined.contains(harmless) ? QStringList{joined} : QStringList();
}

FlagFilter::Result FlagFilter::filter(const ReportCommand& command, bool forIr) const {
    static const QRegularExpression everyday = whole("[Scwo]|W[-\\w]+|emit-llvm|disable-output|verify-each");
    if (command.source == ReportCommand::Source::User)
        return {command.flags};
    Result result;
    for (const QString& flag : command.flags) {
        const QStringList kept = command.source == ReportCommand::Source::Clang ? fromClang(flag, forIr)
                                 : suitsOpt(flag)                               ? QStringList{flag}
                                                                                : QStringList();
        result.arguments += kept;
        if (kept.isEmpty() && !nameOfOption(flag).contains(everyday))
            result.dropped += flag;
    }
    return result;
}

} // namespace culprit
