#include "core/llvm/helper/Commands.h"

#include <stdexcept>

namespace culprit::helper {

llvm::json::Object mutate(const llvm::json::Object&) {
    throw std::runtime_error("not built yet");
}

} // namespace culprit::helper
