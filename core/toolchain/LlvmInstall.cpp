#include "core/toolchain/LlvmInstall.h"

#include "core/support/Error.h"
#include "core/support/Process.h"

#include <QDir>
#include <QRegularExpression>

namespace culprit {
namespace {

QString ask(const QString& llvmConfig, const QString& question) {
    if (const QFileInfo file(llvmConfig); !file.isFile() || !file.isExecutable())
        throw InputError(Message::tr("%1 is not a program. In a build tree, build the target llvm-config.")
                             .arg(llvmConfig));
    const ProcessResult answer =
        runProcess({.program = llvmConfig, .arguments = {question}, .timeLimit = std::chrono::minutes(1)});
    if (!answer.succeeded())
        throw InputError(Message::tr("`%1 %2` fails: %3").arg(llvmConfig, question, answer.errors.trimmed()));
    return answer.output.trimmed();
}

/// Such as "19.1.7", without a suffix.
QString libraryVersion(const QString& llvmConfig) {
    static const QRegularExpression version(R"(^\d+\.\d+\.\d+)");
    const QString found = version.match(ask(llvmConfig, "--version")).captured();
    if (found.isEmpty())
        throw InputError(Message::tr("%1 is not LLVM's llvm-config.").arg(llvmConfig));
    if (found.section('.', 0, 0).toInt() < llvmRelease.toInt())
        throw InputError(Message::tr("%1 belongs to LLVM %2. Culprit needs %3 or later.")
                             .arg(llvmConfig, found, llvmRelease));
    return found;
}

QString sourceVersion(const QString& checkout) {
    static const QRegularExpression part(R"(set\(LLVM_VERSION_(?:MAJOR|MINOR|PATCH) (\d+)\))");
    QStringList parts;
    // The second is where older releases have it.
    for (const char* name : {"/cmake/Modules/LLVMVersion.cmake", "/llvm/CMakeLists.txt"})
        if (parts.isEmpty() && QFile::exists(checkout + name))
            for (const QRegularExpressionMatch& match : part.globalMatch(QString(readFile(checkout + name))))
                parts += match.captured(1);
    if (parts.isEmpty() || !QFile::exists(checkout + "/llvm/lib/IR"))
        throw InputError(
            Message::tr("%1 is not a checkout of LLVM: it lacks llvm/lib or cmake/Modules/LLVMVersion.cmake.")
                .arg(checkout));
    return parts.join('.');
}

QStringList findLibraries(const QString& prefix) {
    const QDir folder(prefix + "/lib");
    if (!folder.exists("libLLVMOptDriver.a"))
        throw InputError(
            Message::tr("%1 lacks libLLVMOptDriver.a. Build the target opt there.").arg(folder.path()));
    QStringList libraries = folder.entryList({"libLLVM*.a"});
    // A build of shared libraries still has their objects, and they serve as well as archives.
    if (!folder.exists("libLLVMCore.a"))
        libraries +=
            filesUnder(folder.path(), {"*.o"}).filter(QRegularExpression(R"(/(obj\.)?LLVM\w+\.dir/)"));
    if (libraries.filter("LLVMCore.").isEmpty())
        throw InputError(Message::tr("%1 has only shared libraries, whose parts cannot be replaced. Give the "
                                     "llvm-config of the build tree that they came from.")
                             .arg(folder.path()));
    if (libraries.filter("LLVMOrcJIT.").isEmpty())
        throw InputError(
            Message::tr("%1 lacks the library that runs programs. Build the target LLVMOrcJIT there.")
                .arg(folder.path()));
    QStringList arguments;
    for (const QString& library : libraries)
        arguments += library.endsWith(".a")
                         ? QStringList{folder.filePath(library)}
                         : QStringList{"-Wl,--start-lib", folder.filePath(library), "-Wl,--end-lib"};
    return arguments + QStringList{"-lz", "-lzstd", "-ltinfo", "-lxml2", "-lffi", "-lz3", "-lseccomp"};
}

} // namespace

void requirePackages(const ToolchainSpec& spec) {
    Messages missing;
    const auto require = [&](const QString& file, const QString& package) {
        if (!QFile::exists(file))
            missing += Message::verbatim(package);
    };
    require(stockTool("clang++"), "clang-" + llvmRelease);
    if (spec.checkout.isEmpty()) {
        require(spec.prefix + "/lib/libLLVMCore.a", "llvm-" + spec.release + "-dev");
        require(stockTool("clang", spec.release), "clang-" + spec.release);
    }
    if (!missing.isEmpty())
        throw ToolchainError(
            Message::tr("The toolchain %1 needs packages that are missing. Install %2.")
                .arg(spec.name, Message::join(Message::tr("%1 and %2"), withoutRepeats(missing))));
}

LlvmInstall LlvmInstall::inspect(const ToolchainSpec& spec) {
    requirePackages(spec);
    const QString llvmConfig = spec.prefix + "/bin/llvm-config";
    if (!spec.checkout.isEmpty())
        if (const QString source = sourceVersion(spec.checkout), built = libraryVersion(llvmConfig);
            source != built)
            throw InputError(Message::tr("The source in %1 is LLVM %2, but the libraries in %3 are LLVM %4. "
                                         "Build them from that source.")
                                 .arg(spec.checkout, source, spec.prefix, built));
    static const QRegularExpression shared(
        R"(^(-fno-rtti|-stdlib=[\w+]+|-D(_GLIBCXX|_LIBCPP|EXPENSIVE)[\w=]*)$)");
    return {ask(llvmConfig, "--cxxflags").split(' ').filter(shared).join(' '), findLibraries(spec.prefix)};
}

ToolchainSpec describeCheckout(const QString& source, const QString& llvmConfig) {
    QDir root(QFileInfo(source).canonicalFilePath());
    if (!QFileInfo(source).isDir())
        throw InputError(Message::tr("%1 is not a folder.").arg(source));
    if (root.dirName() == "llvm" && root.exists("lib/IR"))
        root.cdUp();
    const QString program = QFileInfo(llvmConfig).absoluteFilePath();
    return {.release = libraryVersion(program).section('.', 0, 0),
            .checkout = root.path(),
            .prefix = ask(program, "--obj-root")};
}

} // namespace culprit
