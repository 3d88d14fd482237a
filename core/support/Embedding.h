#pragma once

#include <vector>

namespace culprit {

/// A sequence or a program as a point in space, where similar ones lie near each other.
using Embedding = std::vector<float>;

/// Of two embeddings of one kind.
float squaredDistance(const Embedding& left, const Embedding& right);

} // namespace culprit
