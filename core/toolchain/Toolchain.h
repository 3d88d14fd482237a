#pragma once

#include <QString>

#include <functional>
#include <memory>
#include <optional>
#include <stop_token>

namespace culprit {

class PassCatalog;
class ProbeMap;
struct ToolchainCache;

struct BuildProgress {
    QString step;
    /// Of the whole build, from 0 to 1.
    double fraction = 0;
    std::optional<int> secondsLeft;
};

using BuildObserver = std::function<void(const BuildProgress&)>;

/// An instrumented LLVM that is ready to run. Cheap to copy, and safe to share between threads.
class Toolchain {
public:
    /// Opens the default toolchain, first building whatever the cache lacks; that takes minutes the first
    /// time and resumes if interrupted. Throws ToolchainError or Stopped.
    static Toolchain prepare(const BuildObserver& observer = {}, const std::stop_token& stop = {});

    /// The instrumented `opt`.
    [[nodiscard]] const QString& runner() const { return m_runner; }
    /// Where a path such as "llvm/lib/IR/Value.cpp" is on disk.
    [[nodiscard]] QString sourceFile(const QString& path) const { return m_sourceRoot + '/' + path; }
    [[nodiscard]] const ProbeMap& probes() const { return *m_probes; }
    [[nodiscard]] const PassCatalog& passes() const { return *m_passes; }

private:
    explicit Toolchain(const ToolchainCache& cache);

    QString m_runner;
    QString m_sourceRoot;
    std::shared_ptr<const ProbeMap> m_probes;
    std::shared_ptr<const PassCatalog> m_passes;
};

} // namespace culprit
