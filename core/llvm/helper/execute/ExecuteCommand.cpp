#include "core/llvm/helper/Commands.h"

#include <stdexcept>

namespace culprit::helper {

llvm::json::Object execute(const llvm::json::Object&) {
    throw std::runtime_error("not built yet");
}

} // namespace culprit::helper
