#include "helper/mutate/Mutators.h"

namespace culprit::helper {

std::span<const Mutator> mutators() {
    static constexpr Mutator table[] = {
        {"drop-flag", dropFlag},           // Drops one flag, such as nsw, inbounds, nnan, volatile or atomic
        {"add-flag", addFlag},             // Adds one flag
        {"alignment", changeAlignment},    // Changes the alignment of a load, store or alloca
        {"opcode", changeOpcode},          // Changes an opcode within its family
        {"predicate", changePredicate},    // Changes a comparison's predicate
        {"intrinsic", changeIntrinsic},    // Calls a sibling of an intrinsic
        {"swap-operands", swapOperands},   // Swaps two operands
        {"nudge-constant", nudgeConstant}, // Uses a neighbour, the double, half or negation
        {"special-constant", useSpecialConstant}, // Uses 0, 1, -1, a power of two or an extreme
        {"lane", changeLane},                     // Changes one element of a constant
        {"poison", togglePoison},            // Turns a constant or one element into poison or undef, or back
        {"shuffle-mask", changeShuffleMask}, // Changes one element of a shuffle mask
        {"constant-expression", flattenConstantExpression}, // Replaces one by a plain constant
        {"initializer", changeInitializer},                 // Changes one element of a global's initializer
        {"other-value", useOtherValue},             // Replaces an operand by another value that dominates it
        {"constant-operand", useConstant},          // Replaces an operand by a constant
        {"argument-operand", useArgument},          // Replaces an operand by a new argument
        {"cut", cutComputation, Effect::Shrinking}, // Replaces a computation by an argument or a constant
        {"delete", deleteInstruction, Effect::Shrinking}, // Deletes a store, a call or an unused instruction
        {"bypass", bypassInstruction, Effect::Shrinking}, // Replaces an instruction by one of its operands
        {"extra-use", addUse},                            // Gives a value one more use
        {"freeze", freezeOperand},                        // Freezes an operand
        {"move", moveInstruction},             // Moves an instruction within its block or to the one before
        {"scalar-type", changeScalarType},     // Changes a width, a precision or an address space
        {"vector-length", changeVectorLength}, // Makes vectors longer, shorter, fixed or scalar
        {"drop-attribute", dropAttribute},     // Drops an attribute of a function, its result or a parameter
        {"add-attribute", addAttribute},       // Adds an attribute to a function, its result or a parameter
        {"call-attribute", toggleCallAttribute},      // Drops or adds an attribute of a call
        {"metadata", toggleMetadata},                 // Drops or adds an instruction's metadata
        {"debug-record", toggleDebugRecord},          // Drops or repeats a debug record
        {"bundle", toggleBundle},                     // Drops or adds an operand bundle
        {"linkage", changeFunctionLinkage},           // Changes a function's linkage
        {"global", changeGlobal},                     // Changes a global's linkage, alignment or constness
        {"target", dropTarget},                       // Drops the data layout or the triple
        {"swap-successors", swapSuccessors},          // Swaps the successors of a branch
        {"fix-branch", fixBranch, Effect::Shrinking}, // Makes a branch or a switch unconditional
        {"unreachable", removeUnreachable, Effect::Shrinking}, // Removes unreachable blocks
        {"remove-case", removeCase, Effect::Shrinking},        // Removes a case from a switch
        {"insert-branch", insertBranch, Effect::Structural},   // Inserts a conditional store
        {"insert-loop", insertLoop, Effect::Structural},       // Inserts a short loop
        {"insert-jump", insertJump, Effect::Structural}, // Inserts a conditional jump over an instruction
        {"insert-call", insertCall, Effect::Structural}, // Moves an instruction into a new function
    };
    return table;
}

std::span<const Mutator> boldMutators() {
    static constexpr Mutator table[] = {
        {"odd-type", useOddType}, // Uses a rare width or format throughout a function
        {"vectors", useVectors},  // Turns scalars into vectors, or fixed vectors into scalable ones
        {"insert-operation", insertOperation}, // Passes an operand through one more operation
        {"twin", addTwin},                     // Repeats an instruction without its flags and annotations
        {"far-value", useFarValue},            // Uses any value of the function, converted if need be
        {"redirect-edge", redirectEdge},       // Sends a branch to another block
        {"add-edge", addEdge},                 // Gives a branch one more successor
        {"in-loop", putInLoop},                // Runs a function's body in a loop over arrays
        {"side-by-side", putSideBySide}, // Repeats a function's body for neighbouring elements of arrays
    };
    return table;
}

} // namespace culprit::helper
