#include "core/toolchain/ToolchainCache.h"

#include "core/support/Error.h"
#include "core/support/Files.h"
#include "core/toolchain/Recipe.h"
#include "core/toolchain/StockTools.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QStandardPaths>

namespace culprit {
namespace {

QString keyOf(const QByteArray& inputs) {
    return QCryptographicHash::hash(inputs, QCryptographicHash::Sha1).toHex().left(12);
}

} // namespace

ToolchainCache ToolchainCache::locate() {
    const QFileInfo library(stockPrefix + "/lib/libLLVMCore.a");
    if (!library.exists())
        throw ToolchainError(QString("LLVM's libraries are missing. Install llvm-%1-dev.").arg(llvmRelease));
    // A package's files keep the time of its build, which identifies it faster than asking dpkg.
    const QByteArray package = QByteArray::number(library.lastModified().toSecsSinceEpoch());
    const QString root = QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/culprit";
    return {root, QString("%1/source-%2-%3").arg(root, llvmRelease, keyOf(package)),
            QString("%1/build-%2-%3").arg(root, llvmRelease, keyOf(package + recipe::fingerprint())),
            "runner-" + keyOf(readFile(privateFile(recipe::runnerLibraryFile)))};
}

bool ToolchainCache::isReady() const {
    return QFile::exists(testCounts()) && QFile::exists(runner()) && QFile::exists(sourceFolder);
}

} // namespace culprit
