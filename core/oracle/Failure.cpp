#include "core/oracle/Failure.h"

#include <array>

namespace culprit {

QString toString(FailureKind kind) {
    static constexpr std::array names{"crash", "invalid-ir", "hang", "memory", "wrong-code"};
    return names.at(static_cast<std::size_t>(kind));
}

} // namespace culprit
