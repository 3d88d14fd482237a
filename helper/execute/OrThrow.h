#pragma once

#include <llvm/Support/Error.h>

#include <stdexcept>

namespace culprit::helper {

inline void orThrow(llvm::Error error) {
    if (error)
        throw std::runtime_error(llvm::toString(std::move(error)));
}

template <typename Value>
Value orThrow(llvm::Expected<Value> result) {
    orThrow(result.takeError());
    return std::move(*result);
}

} // namespace culprit::helper
