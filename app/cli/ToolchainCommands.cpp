#include "app/cli/Commands.h"
#include "core/support/Error.h"
#include "core/toolchain/CacheUpkeep.h"
#include "core/toolchain/StockTools.h"

#include <unistd.h>

namespace culprit::cli {

ExitStatus toolchainCommand(const QStringList& arguments, const std::stop_token& stop) {
    const Options options("toolchain", "add NAME | list | remove NAME",
                          "Builds, shows or deletes the instrumented LLVM. The only NAME is " + llvmRelease +
                              '.',
                          {}, arguments);
    const ToolchainCache cache = ToolchainCache::locate();
    if (arguments == QStringList{"list"}) {
        print(QString("%1  %2  %3\n")
                  .arg(llvmRelease, cache.isReady() ? "ready" : "not built", cache.buildFolder));
        return ExitStatus::Done;
    }
    const QStringList words = options.positionals(2);
    if (words[1] != llvmRelease)
        throw InputError(
            QString("There is no toolchain \"%1\"; the only one is %2.").arg(words[1], llvmRelease));
    if (words[0] == "add")
        prepareToolchain(stop);
    else if (words[0] == "remove")
        removeToolchains(cache);
    else
        throw InputError(QString("toolchain takes add, list or remove, not \"%1\".").arg(words[0]));
    return ExitStatus::Done;
}

ExitStatus optCommand(const QStringList& arguments, const std::stop_token& stop) {
    const ToolchainCache cache = ToolchainCache::locate();
    markUsed(cache);
    const QString runner = cache.isReady() ? cache.runner() : prepareToolchain(stop).runner();
    QByteArrayList words{"opt"};
    for (const QString& argument : arguments)
        words += QFile::encodeName(argument);
    std::vector<char*> pointers;
    for (QByteArray& word : words)
        pointers.push_back(word.data());
    pointers.push_back(nullptr);
    // So that a crash prints its stack with names and lines.
    setenv("LLVM_SYMBOLIZER_PATH", QFile::encodeName(stockTool("llvm-symbolizer")), 0);
    execv(QFile::encodeName(runner), pointers.data());
    throw ToolchainError(QString("Cannot start %1: %2").arg(runner, qt_error_string()));
}

} // namespace culprit::cli
