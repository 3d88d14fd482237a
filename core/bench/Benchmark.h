#pragma once

#include "core/bench/Corpus.h"

#include <stop_token>

namespace culprit {

class Toolchain;

/// How one way of ranking did on one bug with one seed.
struct Measurement {
    QString method;
    QString bug;
    QString kind;
    std::uint64_t seed = 0;
    /// Unset if the fix was not ranked at all.
    std::optional<int> fileRank;
    std::optional<int> functionRank;
    /// From reading the input to the ranking. Unset for a method that reuses another's runs.
    std::optional<double> seconds;
    std::optional<Confidence> confidence;
};

QStringList benchmarkedMethods();

/// Runs one of those on the bug, whose request carries the seed and the limits. For "auto" it also scores the
/// same runs with each signal switched off, and by the baselines. Throws Stopped.
std::vector<Measurement> measure(const QString& method, const KnownBug& bug, const Toolchain& toolchain,
                                 const std::stop_token& stop);

} // namespace culprit
