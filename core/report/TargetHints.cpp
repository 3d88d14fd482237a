#include "core/report/TargetHints.h"

#include <QRegularExpression>
#include <QSysInfo>

namespace culprit {
namespace {

struct Target {
    Target(const char* named, const QString& names, const QString& flags, const char* intrinsics = "(*FAIL)")
        : triple(named), name("\\b(?:" + names + ")(?![a-z])", QRegularExpression::CaseInsensitiveOption),
          flag("^--?(?:" + flags + ')'), code(intrinsics) {}

    QString triple;
    QRegularExpression name;
    QRegularExpression flag;
    QRegularExpression code;
};

/// Of two that fit, the earlier is meant.
const std::vector<Target> targets{
    {"riscv32-unknown-elf", "risc-?v-?32|rv32\\w*",
     "march=rv32|mabi=ilp32[fde]|mcpu=(generic-rv32|sifive-e)"},
    {"riscv64-unknown-linux-gnu", "risc-?v|rv64\\w*|rvv",
     "march=rv|mcpu=(generic-rv|sifive|spacemit|veyron|xiangshan|rocket)|mattr=(.*,)?\\+(v(,|$)|z[bfv]|"
     "xthead)",
     R"(<riscv_\w+\.h>|\b__riscv_v|@llvm\.riscv\.)"},
    {"arm-none-eabi", "thumb\\w*|cortex-m|mve", "mcpu=cortex-[mr]|march=(thumb|armv[\\d.]+e?-?m)",
     R"(<arm_mve\.h>|@llvm\.arm\.mve)"},
    {"armv7a-unknown-linux-gnueabihf", "arm(?! ?64|v[89])|armv[4-7]\\w*|aarch32",
     "march=armv[4-7]|mcpu=(arm\\d|cortex-a([5789]|1[257])$)|mfpu=(neon|vfp|crypto)|mthumb|marm$",
     R"(@llvm\.arm\.)"},
    {"aarch64-unknown-linux-gnu", "aarch64|arm ?64|armv[89]|sve|sme|neon|apple (m\\d|silicon)",
     "march=armv[89]|mcpu=(cortex-[ax]|neoverse|apple-|a64fx|ampere|thunderx|grace)|msve-|"
     "mattr=(.*,)?\\+(sve|sme|neon)",
     R"(<arm_(neon|sve|sme|acle|fp16|bf16)\.h>|@llvm\.aarch64\.)"},
    {"powerpc64le-unknown-linux-gnu", "powerpc\\w*|ppc\\w*", "mcpu=(pwr|power|ppc)|m(vsx|altivec)",
     R"(<altivec\.h>|@llvm\.ppc\.)"},
    {"s390x-unknown-linux-gnu", "systemz|s390x?", "m(arch|cpu)=(z1\\d|arch\\d)|mzvector",
     R"(<vecintrin\.h>|@llvm\.s390\.)"},
    {"loongarch64-unknown-linux-gnu", "loongarch",
     "m(arch|cpu)=(la\\d|loongarch)|mla?sx|mattr=(.*,)?\\+la?sx", R"(<la?sxintrin\.h>|@llvm\.loongarch\.)"},
    {"mips64el-unknown-linux-gnuabi64", "mips64\\w*", "m(arch|cpu)=mips64"},
    {"mipsel-unknown-linux-gnu", "mips\\w*", "m(arch|cpu)=mips|mmsa", R"(<msa\.h>|@llvm\.mips\.)"},
    {"wasm32-unknown-unknown", "webassembly|wasm", "msimd128|mattr=(.*,)?\\+simd128",
     R"(<wasm_simd128\.h>|@llvm\.wasm\.)"},
    {"amdgcn-amd-amdhsa", "amdgpu|amdgcn", "mcpu=gfx", R"(@llvm\.amdgcn\.|\bamdgpu_kernel\b)"},
    {"nvptx64-nvidia-cuda", "nvptx", "m(arch|cpu)=sm_", R"(@llvm\.nvvm\.|\bptx_kernel\b)"},
    {"hexagon-unknown-elf", "hexagon", "mcpu=hexagon|mhvx", R"(@llvm\.hexagon\.)"},
    {"avr", "avr", "m(mcu|cpu)=at(mega|tiny|xmega)"},
    {"bpfel", "e?bpf", "mcpu=v[1-4]$", R"(@llvm\.bpf\.)"},
    {"sparcv9-unknown-linux-gnu", "sparc\\w*", "mcpu=(ultrasparc|niagara)"},
    {"i686-unknown-linux-gnu", "i[36]86|x86[-_]32|32-bit x86", "march=(i[3-6]86|pentium)"},
    {"x86_64-unknown-linux-gnu", "x86|x64|amd64|avx\\w*",
     "m(arch|cpu)=(x86-64|znver|haswell|skylake|\\w+lake)|m(avx|sse)|mattr=(.*,)?\\+(avx|sse)",
     R"(<(\w?mm|x86)intrin\.h>|@llvm\.x86\.)"},
};

QString unlessNative(const QString& triple) {
    return isNative(triple) ? QString() : triple;
}

/// Text that also names this machine's target needs no other.
std::optional<QString> tripleNamed(const QString& text, QRegularExpression Target::* sign = &Target::name) {
    std::optional<QString> found;
    for (const Target& target : targets)
        if (text.contains(target.*sign) && (!found || unlessNative(target.triple).isEmpty()))
            found = unlessNative(target.triple);
    return found;
}

} // namespace

bool isNative(const QString& triple) {
    static const QRegularExpression native("^(" +
                                           QSysInfo::currentCpuArchitecture().replace("arm64", "aarch64") +
                                           "(-.*linux.*|(-|unknown)*))?$");
    return triple.contains(native);
}

QString statedTriple(const QStringList& arguments) {
    static const QRegularExpression flag("--?(target|mtriple)=.*");
    return arguments.value(arguments.lastIndexOf(flag)).section('=', 1);
}

QString tripleForFlags(const QStringList& arguments) {
    for (const Target& target : targets)
        if (!arguments.filter(target.flag).isEmpty())
            return unlessNative(target.triple);
    return {};
}

QString tripleForCode(const QString& code) {
    return tripleNamed(code, &Target::code).value_or(QString());
}

QString tripleForReport(const ReportLines& lines) {
    static const QRegularExpression versionLine(
        R"(^\s*+(?:Target|Default target): (\w++(?:-[\w.]++){1,3})\s*+$)");
    static const QRegularExpression dumpLine(R"((?|Running pass '([^']++)|lib/Target/(\w++)|\b(\w+)ISD::))");
    constexpr qsizetype telling = 1000;
    QString dump;
    QString prose;
    QString version;
    for (const ReportLine& line : lines) {
        const QString text = line.text.left(telling);
        if (version.isEmpty())
            version = versionLine.match(text).captured(1);
        dump += dumpLine.match(text).captured(1) + ' ';
        prose += line.isCode ? QString() : text + ' ';
    }
    const std::optional<int> titleAt = titleIndex(lines);
    const QString title = titleAt ? lines[*titleAt].text.left(telling) : QString();
    const auto inTitle = tripleNamed(title);
    const auto inDump = tripleNamed(dump);
    // A dump names only the family, and the version line may be that of a cross compiler's host.
    const auto named = inDump && (!inTitle || inTitle->left(3) != inDump->left(3)) ? inDump : inTitle;
    if (!version.isEmpty() && (!named || named == tripleNamed(version)))
        return unlessNative(version);
    return named ? *named : tripleNamed(prose).value_or(QString());
}

QStringList vectorFeatures(const QString& triple, const QString& code, bool isIr) {
    static const QRegularExpression scalable(R"(<vscale x |<(arm_sve|riscv_vector)\.h>)");
    if (!code.contains(scalable) || code.contains("\"target-features\""))
        return {};
    if (triple.startsWith("aarch64"))
        return {isIr ? "-mattr=+sve2" : "-march=armv8-a+sve2"};
    if (triple.startsWith("riscv"))
        return {isIr ? "-mattr=+v" : "-march=rv" + triple.mid(5, 2) + "gcv"};
    return {};
}

} // namespace culprit
