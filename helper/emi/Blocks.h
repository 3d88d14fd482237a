#pragma once

#include "interpreter/Llvm.h"

namespace culprit::helper {

/// A block's place in this list is its number in requests and replies.
inline std::vector<BasicBlock*> numberedBlocks(Module& module) {
    std::vector<BasicBlock*> blocks;
    for (Function& function : module)
        append_range(blocks, make_pointer_range(function));
    return blocks;
}

} // namespace culprit::helper
