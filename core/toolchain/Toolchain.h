#pragma once

#include "core/support/Message.h"
#include "core/toolchain/ToolchainCache.h"

#include <functional>
#include <memory>
#include <optional>
#include <stop_token>

namespace culprit {

class PassCatalog;
class ProbeMap;

struct BuildProgress {
    Message step;
    /// Of the whole build, from 0 to 1.
    double fraction = 0;
    std::optional<int> secondsLeft;
};

using BuildObserver = std::function<void(const BuildProgress&)>;

/// An instrumented LLVM that is ready to run. Cheap to copy, and safe to share between threads.
class Toolchain {
public:
    /// Opens a toolchain, first building whatever the cache lacks; that takes minutes the first time and
    /// resumes if interrupted. Throws InputError, ToolchainError or Stopped.
    static Toolchain prepare(const BuildObserver& observer = {}, const std::stop_token& stop = {},
                             const ToolchainSpec& spec = {}, const Component& component = optComponent());
    /// The same, but without the edits that the user has made to a checkout or plugin since its last use.
    static Toolchain prepareUnedited(const BuildObserver& observer, const std::stop_token& stop,
                                     const ToolchainSpec& spec);

    /// With the user's latest edits and these files of the overlay. Good for running, but not for ranking.
    [[nodiscard]] Toolchain withEdits(const QStringList& overlaid, const BuildObserver& observer,
                                      const std::stop_token& stop) const;

    [[nodiscard]] const ToolchainSpec& spec() const { return m_cache.spec; }
    [[nodiscard]] const Component& component() const { return *m_cache.component; }
    /// The instrumented program.
    [[nodiscard]] QString runner() const { return m_cache.runner(); }
    /// The same without probes. Empty unless the toolchain is tuned.
    [[nodiscard]] QString bareRunner() const { return m_cache.bareRunner(); }
    [[nodiscard]] const StockTools& tools() const { return m_tools; }
    [[nodiscard]] const QString& sourceFolder() const { return m_cache.sourceFolder; }
    [[nodiscard]] QString sourceFile(const QString& path) const { return m_cache.sourceFile(path); }
    /// Empty if the file cannot be read.
    [[nodiscard]] QByteArray sourceText(const QString& path) const;
    /// Changes with LLVM's source and the way it is compiled.
    [[nodiscard]] QString buildKey() const;
    [[nodiscard]] const ProbeMap& probes() const { return *m_probes; }
    [[nodiscard]] const PassCatalog& passes() const { return *m_passes; }

private:
    Toolchain(const ToolchainCache& cache, StockTools tools, const QByteArray& testCounts);
    explicit Toolchain(const ToolchainCache& cache);

    ToolchainCache m_cache;
    StockTools m_tools;
    std::shared_ptr<const ProbeMap> m_probes;
    std::shared_ptr<const PassCatalog> m_passes;
};

} // namespace culprit
