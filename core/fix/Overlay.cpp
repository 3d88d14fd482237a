#include "core/fix/Overlay.h"

#include "core/support/Error.h"
#include "core/support/Process.h"

#include <QDir>
#include <QRegularExpression>

namespace culprit {
namespace {

bool isSource(const QString& path) {
    static const QRegularExpression pattern(R"(^(llvm/lib|llvm/include|plugin)/.*\.(cpp|cc|h|hpp|def|inc)$)");
    return path == QDir::cleanPath(path) && path.contains(pattern);
}

} // namespace

QString Overlay::copyOf(const QString& path) const {
    return m_cache.spec.overlayFolder() + '/' + path;
}

QString Overlay::editableFile(const QString& path) const {
    QString original = m_cache.sourceFile(path);
    if (!isSource(path) || !QFileInfo(original).isFile())
        throw InputError(QString("The toolchain %1 has no source file %2. Give its whole path, such as "
                                 "llvm/lib/Transforms/Scalar/GVN.cpp.")
                             .arg(m_cache.spec.name, path));
    if (!m_cache.spec.checkout.isEmpty() || path.startsWith("plugin/"))
        return original;
    if (!QFile::exists(copyOf(path)))
        writeFile(copyOf(path), readFile(original));
    return copyOf(path);
}

QStringList Overlay::editedFiles() const {
    QStringList files = filesUnder(m_cache.spec.overlayFolder());
    // Editors leave files of their own beside the copies.
    files.removeIf([&](const QString& path) {
        const QString original = m_cache.sourceFile(path);
        return !isSource(path) || !QFile::exists(original) || readFile(original) == readFile(copyOf(path));
    });
    return files;
}

QByteArray Overlay::patch() const {
    QByteArray text;
    for (const QString& path : editedFiles())
        text += runProcess({"diff",
                            {"-up", "--label", "a/" + path, "--label", "b/" + path, m_cache.sourceFile(path),
                             copyOf(path)}})
                    .output;
    return text;
}

void Overlay::drop() const {
    if (!QDir(m_cache.spec.overlayFolder()).removeRecursively())
        throw ToolchainError("Cannot delete " + m_cache.spec.overlayFolder());
}

} // namespace culprit
