#pragma once

#include <QString>

namespace culprit {

/// Where the toolchain's parts live in the user's cache. Each name holds a hash of that part's inputs.
struct ToolchainCache {
    QString root;
    QString sourceFolder;
    QString buildFolder;
    /// Inside the build folder. A new Culprit often needs only a new link.
    QString runnerFolderName;

    /// Throws ToolchainError if LLVM's libraries are not installed.
    static ToolchainCache locate();

    [[nodiscard]] QString runnerFile(const QString& name) const {
        return buildFolder + '/' + runnerFolderName + '/' + name;
    }
    [[nodiscard]] QString runner() const { return runnerFile("opt"); }
    [[nodiscard]] QString passList() const { return runnerFile("passes.txt"); }
    [[nodiscard]] QString probeListing() const { return runnerFile("probes.bin"); }
    /// Written last, so it marks a finished build.
    [[nodiscard]] QString testCounts() const { return runnerFile("tests.bin"); }
    [[nodiscard]] bool isReady() const;
};

} // namespace culprit
