#pragma once

#include "core/support/Embedding.h"

#include <QStringList>

#include <stop_token>

namespace culprit {

/// Trains Doc2Vec with the names of passes as words, and returns a vector of length 1 for each sequence.
/// Only vectors from one call can be compared. Throws Stopped.
std::vector<Embedding> embedSequences(const std::vector<QStringList>& sequences, std::uint64_t seed,
                                      const std::stop_token& stop = {});

} // namespace culprit
