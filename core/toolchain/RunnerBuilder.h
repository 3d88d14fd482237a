#pragma once

#include "core/toolchain/BuildPlan.h"
#include "core/toolchain/LlvmInstall.h"
#include "core/toolchain/ToolchainCache.h"

namespace culprit {

/// Compiles and links in a toolchain's build folder. Its user holds the lock. Everything here reports
/// fractions of its own work, and throws InputError, ToolchainError or Stopped.
class RunnerBuilder {
public:
    /// The source must be there.
    RunnerBuilder(const ToolchainCache& cache, std::stop_token stop);

    /// Brings the quick objects up to date. `edits` are files of the overlay to use in place of LLVM's.
    void compile(const BuildObserver& report, const QStringList& edits = {});
    void compileTuned(const BuildObserver& report) const;

    /// After `compile`. Fills the runner's folder, but for the counts of tests.
    void link(const ToolchainCache& target) const;
    void linkHelper() const;

private:
    [[nodiscard]] BuildPlan plan(const QString& name) const;
    void pointAt(const QString& target, const QString& link) const;
    void planEdits(BuildPlan& plan, const QStringList& edits);
    void planPlugin(BuildPlan& plan);
    void planOwnCode(BuildPlan& plan);
    /// With `tuned` objects in place of most quick ones, if it is given.
    void linkRunner(const QString& output, const BuildPlan::Flavour* tuned) const;
    void runLinker(const QString& output, const QStringList& arguments) const;
    [[nodiscard]] QByteArray listPasses(const QString& runner) const;

    const ToolchainCache& m_cache;
    std::stop_token m_stop;
    QDir m_folder;
    LlvmInstall m_install;
    QStringList m_probedSources;
    /// By source.
    QMap<QString, QString> m_llvmObjects;
    QStringList m_pluginObjects;
    QStringList m_runnerObjects;
    QStringList m_helperObjects;
};

} // namespace culprit
