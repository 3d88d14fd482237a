#pragma once

#include "interpreter/Llvm.h"

namespace culprit::helper {

inline void orThrow(Error error) {
    if (error)
        throw std::runtime_error(llvm::toString(std::move(error)));
}

template <typename Value>
Value orThrow(Expected<Value> result) {
    orThrow(result.takeError());
    return std::move(*result);
}

} // namespace culprit::helper
