#include "core/support/Embedding.h"

#include <numeric>

namespace culprit {

float squaredDistance(const Embedding& left, const Embedding& right) {
    return std::transform_reduce(left.begin(), left.end(), right.begin(), 0.0F, std::plus(),
                                 [](float from, float to) { return (to - from) * (to - from); });
}

} // namespace culprit
