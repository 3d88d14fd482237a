#include "helper/mutate/Mutators.h"

namespace culprit::helper {

std::span<const Mutator> mutators() {
    static constexpr Mutator table[] = {
        {"drop-flag", "Drops one flag, such as nsw, inbounds, nnan, volatile or atomic", dropFlag},
        {"add-flag", "Adds one flag", addFlag},
        {"alignment", "Changes the alignment of a load, store or alloca", changeAlignment},
        {"opcode", "Changes an opcode within its family", changeOpcode},
        {"predicate", "Changes a comparison's predicate", changePredicate},
        {"intrinsic", "Calls a sibling of an intrinsic", changeIntrinsic},
        {"swap-operands", "Swaps two operands", swapOperands},
        {"nudge-constant", "Changes a constant to a neighbour, its double, half or negation", nudgeConstant},
        {"special-constant", "Changes a constant to 0, 1, -1, a power of two or an extreme",
         useSpecialConstant},
        {"lane", "Changes one element of a constant", changeLane},
        {"poison", "Turns a constant or one element into poison or undef, or back", togglePoison},
        {"shuffle-mask", "Changes one element of a shuffle mask", changeShuffleMask},
        {"constant-expression", "Replaces a constant expression by a plain constant",
         flattenConstantExpression},
        {"initializer", "Changes one element of a global's initializer", changeInitializer},
        {"other-value", "Replaces an operand by another value that dominates it", useOtherValue},
        {"constant-operand", "Replaces an operand by a constant", useConstant},
        {"argument-operand", "Replaces an operand by a new argument", useArgument},
        {"cut", "Replaces an instruction, and what only fed it, by a new argument or a constant",
         cutComputation, Effect::Shrinking},
        {"delete", "Deletes a store, a call or an unused instruction", deleteInstruction, Effect::Shrinking},
        {"bypass", "Replaces an instruction by one of its operands", bypassInstruction, Effect::Shrinking},
        {"extra-use", "Gives a value one more use", addUse},
        {"freeze", "Freezes an operand", freezeOperand},
        {"move", "Moves an instruction within its block or to the one before", moveInstruction},
        {"scalar-type", "Changes a width, a precision or an address space throughout a function",
         changeScalarType},
        {"vector-length", "Makes vectors longer, shorter, fixed or scalar throughout a function",
         changeVectorLength},
        {"drop-attribute", "Drops an attribute of a function, its result or a parameter", dropAttribute},
        {"add-attribute", "Adds an attribute to a function, its result or a parameter", addAttribute},
        {"call-attribute", "Drops or adds an attribute of a call", toggleCallAttribute},
        {"metadata", "Drops or adds an instruction's metadata", toggleMetadata},
        {"debug-record", "Drops or repeats a debug record", toggleDebugRecord},
        {"bundle", "Drops or adds an operand bundle", toggleBundle},
        {"linkage", "Changes a function's linkage", changeFunctionLinkage},
        {"global", "Changes a global's linkage, alignment or constness", changeGlobal},
        {"target", "Drops the data layout or the triple", dropTarget},
        {"swap-successors", "Swaps the successors of a branch", swapSuccessors},
        {"fix-branch", "Makes a branch or a switch unconditional", fixBranch, Effect::Shrinking},
        {"unreachable", "Removes a function's unreachable blocks", removeUnreachable, Effect::Shrinking},
        {"remove-case", "Removes a case from a switch", removeCase, Effect::Shrinking},
        {"insert-branch", "Inserts a conditional store", insertBranch, Effect::Structural},
        {"insert-loop", "Inserts a short loop", insertLoop, Effect::Structural},
        {"insert-jump", "Inserts a conditional jump over an instruction", insertJump, Effect::Structural},
        {"insert-call", "Moves an instruction into a new function and calls it", insertCall,
         Effect::Structural},
    };
    return table;
}

std::span<const Mutator> boldMutators() {
    static constexpr Mutator table[] = {
        {"odd-type", "Uses a rare width or format throughout a function", useOddType},
        {"vectors", "Turns scalars into vectors, or fixed vectors into scalable ones", useVectors},
        {"insert-operation", "Passes an operand through one more operation", insertOperation},
        {"twin", "Repeats an instruction without its flags and annotations", addTwin},
        {"far-value", "Replaces an operand by any value of the function, converted if need be", useFarValue},
        {"redirect-edge", "Sends a branch to another block", redirectEdge},
        {"add-edge", "Gives a branch one more successor", addEdge},
        {"in-loop", "Runs a function's body in a loop over arrays", putInLoop},
        {"side-by-side", "Repeats a function's body for neighbouring elements of arrays", putSideBySide},
    };
    return table;
}

} // namespace culprit::helper
