#include "core/report/FlagFilter.h"

#include "core/input/OptArguments.h"
#include "core/report/TargetHints.h"
#include "core/support/PlainText.h"
#include "core/support/Process.h"
#include "core/toolchain/Worker.h"

#include <QRegularExpression>

#include <algorithm>

namespace culprit {
namespace {

using Source = ReportCommand::Source;

QRegularExpression whole(const QString& pattern) {
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern));
}

QSet<QString> closedOptions(const QByteArray& help) {
    static const QRegularExpression entry(R"(^  --?([-\w]+)(\[?=<(u?int|u?long|number|N|value)>\]?)? )",
                                          QRegularExpression::MultilineOption);
    QSet<QString> names;
    for (const auto& match : entry.globalMatch(QString::fromUtf8(help)))
        names << match.captured(1);
    return names;
}

/// Whether the flag keeps clear of files and of the output, whichever of LLVM's tools reads it.
bool staysInside(const QString& flag) {
    static const QRegularExpression usesFiles(
        R"(gcov|(memprof|pgo-instr)-use|sample-profile|filename|[^a-z](dot-|view)|polly-show|[/@\\])");
    // A zero byte would end the argument and begin another, and half a surrogate pair defeats any pattern.
    return flag.startsWith('-') && flag == withoutControls(flag) && !flag.contains(usesFiles) &&
           !concernsOptOutput(nameOfOption(flag));
}

const QRegularExpression harmlessText =
    whole("mtriple|march|mcpu|mattr|target-abi|sve-tail-folding|debug-counter|break-anti-dependencies|"
          "expandvp-override-\\w+-transform|x86-align-branch|\\w+combiner-(disable|only-enable)-rule");

/// None of these names a file, or takes the next word for its value.
const QRegularExpression harmlessForClang = whole(
    R"(-O([0-4szg]|fast)?|-g(\d|dwarf(-\d|64)?|gdb\d?|mlt|line-tables-only|codeview)?|-std=[\w+]+|-ansi|-pedantic|-pthread|)"
    R"(-[DU]\w+(=[\w.+-]*)?|-W(?!error|fatal)[a-z][-\w+]{2,}|)"
    R"(-m(arch|cpu|tune|abi|mcu|fpu|fpmath|float-abi|cmodel|prefer-vector-width|[rs]v[ve]-vector-bits|)"
    R"(branch-protection|regparm|stack-alignment|tls-dialect)=[\w.+-]+|)"
    R"(-m(16|32|x32|64|arm|(big|little)-endian|(soft|hard)-float|general-regs-only|long-double-\d+|)"
    R"((no-)?((avx|sse|ssse|bmi|fma|amx-|apx|simd|relaxed-simd|power\d+-|hvx|crc|sha|retpoline)[-\w.]*|)"
    R"(f16c|lzcnt|popcnt|thumb|vsx|altivec|htm|zvector|vx|lsx|lasx|msa|mmx|x87|80387|aes|vaes|v?pclmul(qdq)?|gfni|)"
    R"(xop|tbm|adx|movbe|cx16|evex512|rtm|strict-align|unaligned-access|relax|save-restore|outline(-atomics)?|)"
    R"(red-zone|stackrealign|implicit-float|long-calls|execute-only|speculative-load-hardening|ms-bitfields|)"
    R"(omit-leaf-frame-pointer|tail-call|multivalue|bulk-memory|atomics|reference-types|exception-handling))|)"
    R"(-f(no-)?(wrapv(-pointer)?|trapv|strict-(aliasing|overflow|enums|return|vtable-pointers|float-cast-overflow)|)"
    R"(fast-math|finite-math-only|math-errno|signed-zeros|(associative|reciprocal|trapping|rounding)-math|)"
    R"(unsafe-math-optimizations|honor-(nans|infinities)|approx-func|cx-(limited-range|fortran-rules)|protect-parens|)"
    R"((tree-)?(slp-)?vectorize|unroll-(all-)?loops|inline(-functions|-hint-functions)?|builtin(-\w+)?|)"
    R"((cxx-|sjlj-|wasm-)?exceptions|rtti|pic|PIC|pie|PIE|plt|(un)?signed-char|short-(enums|wchar)|finite-loops|)"
    R"(common|freestanding|delete-null-pointer-checks|omit-frame-pointer|optimize-sibling-calls|jump-tables|)"
    R"(enable-matrix|lto(=thin|=full)?|global-isel|(function|data)-sections|(asynchronous-)?unwind-tables|)"
    R"(stack-(protector(-all|-strong)?|clash-protection)|split-stack|emulated-tls|semantic-interposition|)"
    R"(merge-all-constants|threadsafe-statics|elide-constructors|sized-deallocation|aligned-(allocation|new)|)"
    R"(access-control|permissive|gnu89-inline|gnu-keywords|blocks|char8_t|coroutines|declspec|fixed-point|)"
    R"(delayed-template-parsing|relaxed-template-template-args|experimental-new-constant-interpreter|)"
    R"(ms-(extensions|compatibility)|asm-blocks|experimental-(library|strict-floating-point|late-parse-attributes)|)"
    R"(ptrauth-(calls|returns|intrinsics|auth-traps)|zvector|force-(enable-int128|emit-vtables|dwarf-frame)|)"
    R"(split-machine-functions|basic-block-sections=(all|labels|none)|instrument-functions|coverage-(mapping|mcdc)|)"
    R"(profile-instr-generate|fixed-[a-z]\d+|debug-(info-for-profiling|types-section|macro)|r[ow]pi|check-new|)"
    R"(direct-access-external-data|dollars-in-identifiers|operator-names|assume-sane-operator-new|gnu-tm|)"
    R"(openacc|openmp(-simd|-enable-irbuilder|-extensions|=libomp)?|standalone-debug|pack-struct(=\d+)?|cf-protection(=\w+)?|sanitize(-trap|-recover)?=[-\w,]+|)"
    R"((fp-contract|fp-model|fp-exception-behavior|fp-eval-method|denormal-fp-math|excess-precision|veclib|)"
    R"(complex-arithmetic|visibility|trivial-auto-var-init|zero-call-used-regs|strict-flex-arrays|tls-model|)"
    R"(lax-vector-conversions|openmp-version|clang-abi-compat|patchable-function-entry|align-(functions|loops)|)"
    R"((template|bracket|constexpr)-depth|constexpr-steps)=[\w-]+))");

/// Flags that choose where things are and how they are shown.
const QRegularExpression everyday =
    whole("[SEIcfvwox]|[WR].*|emit-(llvm.*|obj)|disable-output|verify(-each)?|stop-(after|before)|"
          "(print|time|pass-remarks)(-.*)?|debug(-only|-pass.*)?|stats|check-prefix.*");

/// The like of those, and what the driver always gives to the compiler proper.
const QRegularExpression everydayForClang = whole(
    R"([xIL].*|l(?!oad).*|M[A-Z]*|###|pipe|static|shared|disable-O0-optnone|save-temps|Qunused-arguments|)"
    R"(gcc-(toolchain|install-dir)|fuse-ld|i?sysroot|isystem|masm|pedantic-errors|)"
    R"(f(no-)?(syntax-only|color-diagnostics|diagnostics-.*|crash-diagnostics.*|verbose-asm|discard-value-names|)"
    R"(error-limit|message-length|addrsig|ident|integrated-as|(debug|coverage)-compilation-dir|gnuc-version|)"
    R"(skip-odr-check-in-gmf|deprecated-macro|unwind-tables|implicit-modules|use-cxa-atexit)|)"
    R"(cc1|disable-(free|llvm-verifier|llvm-passes|llvm-optzns)|clear-ast-before-backend|discard-value-names|)"
    R"(main-file-name|dumpdir|pic-(level|is-pie)|mconstructor-aliases|mrelax-all|mrelocation-model|mframe-pointer|)"
    R"(debugger-tuning|dwarf-version|resource-dir|internal-.*system|vectorize-(loops|slp))");

/// The driver's spelling of what `clang -cc1` is given.
QString asDriverFlag(const QString& flag) {
    static const QHash<QString, QString> spellings{{"-relaxed-aliasing", "-fno-strict-aliasing"},
                                                   {"-mrelocation-model=static", "-fno-pic"},
                                                   {"-mframe-pointer=all", "-fno-omit-frame-pointer"},
                                                   {"-menable-no-nans", "-fno-honor-nans"},
                                                   {"-menable-no-infs", "-fno-honor-infinities"},
                                                   {"-mreassociate", "-fassociative-math"},
                                                   {"-stack-protector=1", "-fstack-protector"},
                                                   {"-stack-protector=2", "-fstack-protector-strong"},
                                                   {"-stack-protector=3", "-fstack-protector-all"}};
    const QString name = nameOfOption(flag);
    const QString value = flag.section('=', 1);
    return name == "D" || name == "U"  ? '-' + name + value
           : name == "std"             ? "-std=" + value
           : name == "debug-info-kind" ? "-g"
                                       : spellings.value(flag, flag);
}

QString levelForLlc(const QString& level) {
    return level.endsWith("fast") || level.endsWith('4') ? "-O3"
           : level.back().isDigit()                      ? "-O" + level.right(1)
           : level.endsWith('s') || level.endsWith('z')  ? QString("-O2")
                                                         : QString("-O1");
}

} // namespace

FlagFilter::FlagFilter(Worker& worker)
    : m_worker(worker), m_closedForOpt(closedOptions(worker.runner.run({{}, {"--help-list-hidden"}}).output)),
      m_closedForLlc(
          closedOptions(runChecked({worker.toolchain.tools().llc, {"--help-list-hidden"}}, worker.stop))) {}

bool FlagFilter::suitsOpt(const QString& flag) const {
    static const QRegularExpression optsOwn =
        whole("aa-pipeline|data-layout|disable-builtin|force-attribute|nsan-shadow-type-mapping");
    const QString name = nameOfOption(flag);
    return staysInside(flag) &&
           (namesPasses(flag, m_worker.toolchain.passes()) || m_closedForOpt.contains(name) ||
            name.contains(harmlessText) || name.contains(optsOwn));
}

bool FlagFilter::suitsLlc(const QString& flag) const {
    static const QRegularExpression level = whole("--?O=?[0-3]");
    const QString name = nameOfOption(flag);
    // The help lists `-I`, `-O` and `-x` without `=`, though they take a value.
    return staysInside(flag) && (flag.contains(level) || name.contains(harmlessText) ||
                                 (name.size() > 1 && m_closedForLlc.contains(name)));
}

QStringList FlagFilter::forClang(const QString& flag) const {
    static const QRegularExpression plainValue = whole(R"([\w.+-]+)");
    static const QRegularExpression targetSetting = whole("target-(cpu|feature|abi)|tune-cpu");
    const QString name = nameOfOption(flag);
    const QString value = flag.section('=', 1);
    if (name == "mllvm" && !isLevel(value) && (suitsOpt(value) || suitsLlc(value)))
        return value.contains("asm-syntax") ? QStringList() : QStringList{"-mllvm", value};
    if ((name == "target" || name == "triple" || name == "mtriple") && value.contains(plainValue))
        return {"--target=" + value};
    if (name.contains(targetSetting) && value.contains(plainValue))
        return {"-Xclang", '-' + name, "-Xclang", value};
    const QString spelled = asDriverFlag(flag);
    return spelled.contains(harmlessForClang) ? QStringList{spelled} : QStringList();
}

QStringList FlagFilter::forReader(const QString& flag, Source source, ToolKind reader) const {
    if (source == Source::Clang)
        return forClang(flag);
    if (reader == ToolKind::Llc)
        return isLevel(flag)    ? QStringList{levelForLlc(flag)}
               : suitsLlc(flag) ? QStringList{flag}
                                : QStringList();
    if (reader == ToolKind::Clang && source != Source::Opt)
        if (QStringList clangs = forClang(flag); !clangs.isEmpty())
            return clangs;
    return suitsOpt(flag) ? QStringList{flag} : QStringList();
}

QStringList FlagFilter::fromClang(const QStringList& arguments, ToolKind reader) const {
    static const QRegularExpression setting(R"re("-target-(cpu|feature|abi)" "([\w.+-]+)")re");
    const QString level = arguments.value(arguments.lastIndexOf(QRegularExpression("-O.*")), "-O0");
    QStringList result{reader == ToolKind::Opt && (level == "-Os" || level == "-Oz") ? level
                                                                                     : levelForLlc(level)};
    QString triple = statedTriple(arguments);
    if (triple.isEmpty())
        triple = tripleForFlags(arguments);
    if (!triple.isEmpty())
        result += "-mtriple=" + triple;
    for (qsizetype index = 1; index < arguments.size(); ++index)
        if (const QString& flag = arguments[index];
            arguments[index - 1] == "-mllvm" && (reader == ToolKind::Opt ? suitsOpt(flag) : suitsLlc(flag)))
            result += flag;
    if (arguments.indexOf(QRegularExpression("-m(?!llvm).*|-Xclang")) < 0)
        return result;

    // Only the driver knows which features a value of `-march` stands for.
    QStringList asked = arguments + QStringList{"-###", "-c", "-x", "ir", "-"};
    if (!triple.isEmpty())
        asked += "--target=" + triple;
    const ProcessResult driver = runProcess({m_worker.toolchain.tools().clang, asked}, m_worker.stop);
    QHash<QString, QStringList> settings;
    for (const auto& match : setting.globalMatch(QString::fromUtf8(driver.errors)))
        settings[match.captured(1)] += match.captured(2);
    if (settings.contains("cpu"))
        result += "-mcpu=" + settings["cpu"].last();
    if (settings.contains("abi"))
        result += "-target-abi=" + settings["abi"].last();
    if (const QStringList added = settings["feature"].filter(QRegularExpression("^\\+")); !added.isEmpty())
        result += "-mattr=" + (triple.startsWith("riscv") ? added : settings["feature"]).join(',');
    return result;
}

FlagFilter::Result FlagFilter::filter(const ReportCommand& command, ToolKind reader) const {
    if (command.source == Source::User)
        return {command.flags};
    Result result;
    for (const QString& flag : command.flags) {
        const QStringList kept = forReader(flag, command.source, reader);
        result.arguments += kept;
        const QString name = nameOfOption(flag);
        const bool isClangs = command.source == Source::Clang || reader == ToolKind::Clang;
        if (kept.isEmpty() && !name.contains(everyday) && !flag.contains("asm-syntax") &&
            !(isClangs && name.contains(everydayForClang)))
            result.dropped += flag;
    }
    if (command.source == Source::Clang && reader != ToolKind::Clang)
        result.arguments = fromClang(result.arguments, reader);
    return result;
}

} // namespace culprit
