#pragma once

#include <QDir>
#include <QStringList>

namespace culprit {

/// A program of LLVM that is built with probes. Each has a folder of its own in the cache, and is built when
/// it is first needed. Whatever is not listed here comes from LLVM's own libraries.
struct Component {
    /// That of the program.
    QString name;
    /// Under `llvm/lib`, without their subfolders.
    QStringList probedFolders;
    QStringList probedFiles;
    /// Needed with assertions on, but too basic to be suspects.
    QStringList plainFiles;
    /// Patterns of paths. Tuning keeps the quick objects of files that few runs spend time in.
    QString skipped;
    QString rarelyRun;
    /// Under `llvm/include/llvm`: the folders whose inline code has probes, and the headers to precompile.
    QStringList probedHeaderFolders;
    QStringList commonHeaders;
    /// Under `llvm/test`.
    QStringList testFolders;

    /// Sorted, so that a folder's probes are neighbours and a run touches few pages. `root` holds "llvm".
    [[nodiscard]] QStringList probedSources(const QDir& root) const;
    [[nodiscard]] QStringList plainSources() const;
    /// The folders, from "llvm/" on, in which an edit changes the program.
    [[nodiscard]] QStringList sourceFolders() const;
    /// The folders of a source tree that building, showing and surveying it take.
    [[nodiscard]] QStringList neededFolders() const;
    /// The paths of its regression inputs, in a fixed order.
    [[nodiscard]] QStringList tests(const QString& root, qint64 maxBytes) const;
};

const Component& optComponent();

} // namespace culprit
