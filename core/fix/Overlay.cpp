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

QString Overlay::baseOf(const QString& path) const {
    return copyOf(".base/" + path);
}

QString Overlay::editableFile(const QString& path) const {
    QString original = m_cache.sourceFile(path);
    if (!isSource(path) || !QFileInfo(original).isFile())
        throw InputError(Message::tr("The toolchain %1 has no source file %2. Give its whole path, such as "
                                     "llvm/lib/Transforms/Scalar/GVN.cpp.")
                             .arg(m_cache.spec.name, path));
    if (!m_cache.spec.checkout.isEmpty() || path.startsWith("plugin/"))
        return original;
    if (!QFile::exists(copyOf(path)))
        for (const QString& file : {baseOf(path), copyOf(path)})
            writeFile(file, readFile(original));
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
    for (const QString& path : filesUnder(m_cache.spec.overlayFolder())) {
        if (!isSource(path))
            continue;
        const QString base = QFile::exists(baseOf(path)) ? baseOf(path) : m_cache.sourceFile(path);
        const bool isNew = !QFile::exists(base);
        if (isNew && !QFile::exists(QFileInfo(base).path()))
            throw ToolchainError(
                Message::tr("The original of %1 is not in the cache, so no patch can be made. Your edits are "
                            "still in %2. Run `culprit toolchain add %3`, and try again.")
                    .arg(path, m_cache.spec.overlayFolder(), m_cache.spec.name));
        const ProcessResult diff = runProcess({"diff",
                                               {"-upaN", "--label", isNew ? "/dev/null" : "a/" + path,
                                                "--label", "b/" + path, base, copyOf(path)}});
        if (diff.crashed || diff.exitCode > 1)
            throw ToolchainError(
                Message::tr("Cannot compare %1: %2").arg(copyOf(path), diff.errors.trimmed()));
        text += diff.output;
    }
    return text;
}

void Overlay::drop() const {
    if (!QDir(m_cache.spec.overlayFolder()).removeRecursively())
        throw ToolchainError(Message::tr("Cannot delete %1").arg(m_cache.spec.overlayFolder()));
}

} // namespace culprit
