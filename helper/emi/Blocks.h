#pragma once

#include <llvm/IR/Module.h>

#include <vector>

namespace culprit::helper {

/// A block's place in this list is its number in requests and replies.
inline std::vector<llvm::BasicBlock*> numberedBlocks(llvm::Module& module) {
    std::vector<llvm::BasicBlock*> blocks;
    for (llvm::Function& function : module)
        llvm::append_range(blocks, llvm::make_pointer_range(function));
    return blocks;
}

} // namespace culprit::helper
