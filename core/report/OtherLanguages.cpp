#include "core/report/OtherLanguages.h"

#include <QRegularExpression>

namespace culprit {
namespace {

struct Entry {
    Entry(OtherLanguage named, const QString& tagList, const char* codePattern, const char* compilerPattern)
        : language(std::move(named)), tags(tagList.split(' ')),
          code(codePattern, QRegularExpression::MultilineOption), compiler(compilerPattern) {}

    OtherLanguage language;
    QStringList tags;
    /// What C and C++ never hold.
    QRegularExpression code;
    QRegularExpression compiler;
};

const std::vector<Entry> entries{
    {{"Zig", "zig build-obj -femit-llvm-ir"},
     "zig",
     R"(@import\("|^export fn )",
     R"(\bzig (build|run|test))"},
    {{"Rust", "rustc --emit=llvm-ir"},
     "rust rs",
     R"(^ *+(pub |unsafe |const |extern "C" ){0,4}+fn \w++[(<]|^ *+let mut )",
     R"(\brustc\b|\bcargo (build|run|test)|rust\.godbolt|play\.rust-lang)"},
    {{"Swift", "swiftc -emit-ir"}, "swift", R"(^ *+(public )?func \w++[(<])", R"(\bswiftc\b)"},
    {{"Julia", "code_llvm(f, types; raw=true, dump_module=true, optimize=false)"},
     "julia jl",
     "^julia> ",
     "julia> "},
    {{"Fortran", "flang -S -emit-llvm"},
     "fortran f90 f95 f",
     R"((?i)^ *+end (program|subroutine|module)\b)",
     R"(\bflang(-new)? )"},
    {{"MLIR", "mlir-translate --mlir-to-llvmir"}, "mlir", R"(\b(func|llvm)\.func )", R"(\bmlir-opt\b)"},
    {{"D", "ldc2 --output-ll"}, "d dlang", R"(^import (std|core)\.\w++[.;])", R"(\bldc2\b)"},
    {{"CUDA or HIP", "clang -S -emit-llvm --offload-device-only"},
     "cuda cu hip",
     R"(\b__global__ )",
     R"(\bhipcc\b|-x ?(cuda|hip)\b)"},
    {{"OpenCL", "clang -S -emit-llvm"}, "opencl", R"(^(__)?kernel void )", R"(-cl-std=)"},
    {{"HLSL", "clang -S -emit-llvm"}, "hlsl", R"(^\[numthreads\()", R"(\bclang-dxc\b)"},
    {{"Objective-C", "clang -S -emit-llvm"},
     "objc objective-c objectivec objective-c++",
     R"(^@(interface|implementation)\b)",
     R"(-x ?objective-c)"},
    {{"Machine IR", {}}, "mir", R"(^body: ++\|)", R"(\w\.mir\b)"},
};

} // namespace

Message OtherLanguage::advice() const {
    return Message::sentences(
        {Message::tr("The report's program is in %1, and Culprit reads only LLVM IR, C and C++.").arg(name),
         emitsIr.isEmpty() ? Message::tr("Give the LLVM IR that it was made from.")
                           : Message::tr("Make IR of it with `%1`, and give that with the options that fail.")
                                 .arg(emitsIr)});
}

std::optional<OtherLanguage> otherLanguageOf(const QString& fenceLanguage, const QString& code) {
    for (const Entry& entry : entries)
        if (entry.tags.contains(fenceLanguage))
            return entry.language;
    for (const Entry& entry : entries)
        if (code.contains(entry.code))
            return entry.language;
    return std::nullopt;
}

std::optional<OtherLanguage> findOtherLanguage(const ReportLines& lines) {
    QString text;
    for (const ReportLine& line : lines) {
        if (const auto tagged = line.language.isEmpty() ? std::nullopt : otherLanguageOf(line.language, {}))
            return tagged;
        text += line.text + '\n';
    }
    if (auto written = otherLanguageOf({}, text))
        return written;
    for (const Entry& entry : entries)
        if (text.contains(entry.compiler))
            return entry.language;
    return std::nullopt;
}

} // namespace culprit
