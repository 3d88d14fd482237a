#pragma once

#include "core/toolchain/Component.h"
#include "core/toolchain/ToolchainSpec.h"

#include <QFileInfo>

namespace culprit {

/// Where the parts of one component of a toolchain live in the user's cache. Each name holds a hash of that
/// part's inputs.
struct ToolchainCache {
    QString root;
    /// The user's checkout, if the toolchain has one.
    QString sourceFolder;
    QString buildFolder;
    /// Inside the build folder. A new Culprit often needs only a new link.
    QString runnerFolderName;
    ToolchainSpec spec;
    const Component* component = &optComponent();
    /// Changes with every edit to the user's checkout or its libraries.
    QByteArray checkoutStamp;

    /// With the tuned runners if they are up to date, unless CULPRIT_QUICK is set.
    static ToolchainCache locate(const ToolchainSpec& spec = {}, const Component& component = optComponent());

    [[nodiscard]] ToolchainCache withTuning(bool tuned) const;
    [[nodiscard]] bool isTuned() const;
    /// Holds the `checkoutStamp` of the source that was tuned.
    [[nodiscard]] QString tuningMark() const { return buildFolder + "/tuned"; }

    [[nodiscard]] bool followsEdits() const { return spec.isOwn(); }
    /// Tells the toolchains of one LLVM apart.
    [[nodiscard]] QString variant() const;
    /// This toolchain's runner folders, the latest used first.
    [[nodiscard]] QFileInfoList runnersByAge() const;

    /// Where a path such as "llvm/lib/IR/Value.cpp" or "plugin/Pass.cpp" is on disk.
    [[nodiscard]] QString sourceFile(const QString& path) const;
    [[nodiscard]] QString runnerFile(const QString& name) const {
        return buildFolder + '/' + runnerFolderName + '/' + name;
    }
    [[nodiscard]] QString runner() const { return runnerFile(component->name); }
    [[nodiscard]] QString bareRunner() const {
        return isTuned() ? runnerFile("bare-" + component->name) : QString();
    }
    [[nodiscard]] QString passList() const { return runnerFile("passes.txt"); }
    [[nodiscard]] QString probeListing() const { return runnerFile("probes.bin"); }
    /// Written last, so it marks a finished build.
    [[nodiscard]] QString testCounts() const { return runnerFile("tests.bin"); }
    [[nodiscard]] StockTools tools() const;
    [[nodiscard]] bool isReady() const;
};

} // namespace culprit
