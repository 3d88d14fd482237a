#pragma once

#include "core/model/StockTools.h"
#include "core/support/Message.h"

#include <QStringList>

#include <vector>

namespace culprit {

/// What a toolchain is made from. Paths are absolute.
struct ToolchainSpec {
    QString name = llvmRelease;
    /// LLVM's major version.
    QString release = llvmRelease;
    /// Holds the user's own "llvm" folder. Empty for a packaged release.
    QString checkout;
    /// The build tree or install prefix, which holds "bin", "include" and "lib".
    QString prefix = stockPrefix();
    /// The source of a pass plugin, as a file or a folder. Empty if there is none.
    QString plugin;

    /// A number names that packaged release. Throws InputError for any other name that was not added.
    static ToolchainSpec named(const QString& name);
    /// The default first, and then those that were added.
    static std::vector<ToolchainSpec> all();
    /// Throws InputError unless the name can be given to a toolchain of the user's own.
    static void checkOwnName(const QString& name);

    /// Makes `named` and `all` know it, or no longer.
    void remember() const;
    void forget() const;

    /// The same for all toolchains made from one LLVM, which share its objects.
    [[nodiscard]] QString family() const;
    /// Whether Culprit's own libraries and programs fit it as they are installed.
    [[nodiscard]] bool isCulpritsLlvm() const { return checkout.isEmpty() && release == llvmRelease; }
    /// Whether it has code that a packaged release's `opt` lacks.
    [[nodiscard]] bool isOwn() const { return !checkout.isEmpty() || !plugin.isEmpty(); }
    [[nodiscard]] QString pluginFolder() const;
    /// Its sources and headers, relative to that folder.
    [[nodiscard]] QStringList pluginFiles() const;
    /// Where the user's edits to a packaged release are kept.
    [[nodiscard]] QString overlayFolder() const;
    [[nodiscard]] Message description() const;
};

} // namespace culprit
