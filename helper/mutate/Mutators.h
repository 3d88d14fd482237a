#pragma once

#include "helper/mutate/Edits.h"

#include <span>
#include <variant>

namespace culprit::helper {

template <typename Site>
using OfferEdits = void(Site&, Edits&);

enum class Effect { Local, Shrinking, Structural };

struct Mutator {
    llvm::StringLiteral name;
    llvm::StringLiteral description;
    std::variant<OfferEdits<llvm::Instruction>*, OfferEdits<llvm::Function>*,
                 OfferEdits<llvm::GlobalVariable>*, OfferEdits<llvm::Module>*>
        offer;
    Effect effect = Effect::Local;
};

std::span<const Mutator> mutators();
/// Edits that go too far to explain a failure, and serve to provoke one.
std::span<const Mutator> boldMutators();

// FlagMutators.cpp
OfferEdits<llvm::Instruction> dropFlag, addFlag, changeAlignment;
// AnnotationMutators.cpp
OfferEdits<llvm::Instruction> toggleCallAttribute, toggleMetadata, toggleDebugRecord, toggleBundle;
OfferEdits<llvm::Function> dropAttribute, addAttribute, changeFunctionLinkage;
OfferEdits<llvm::GlobalVariable> changeGlobal;
OfferEdits<llvm::Module> dropTarget;
// OperationMutators.cpp
OfferEdits<llvm::Instruction> changeOpcode, changePredicate, changeIntrinsic, swapOperands;
// ConstantMutators.cpp
OfferEdits<llvm::Instruction> nudgeConstant, useSpecialConstant, changeLane, togglePoison, changeShuffleMask,
    flattenConstantExpression;
OfferEdits<llvm::GlobalVariable> changeInitializer;
// DataFlowMutators.cpp
OfferEdits<llvm::Instruction> useOtherValue, useConstant, useArgument, cutComputation, deleteInstruction,
    bypassInstruction, addUse, freezeOperand, moveInstruction;
// TypeMutators.cpp
OfferEdits<llvm::Function> changeScalarType, changeVectorLength, useOddType, useVectors;
// ControlFlowMutators.cpp
OfferEdits<llvm::Function> removeUnreachable;
OfferEdits<llvm::Instruction> swapSuccessors, fixBranch, removeCase, insertBranch, insertLoop, insertJump,
    insertCall, redirectEdge, addEdge;
// GrowthMutators.cpp
OfferEdits<llvm::Instruction> insertOperation, addTwin, useFarValue;
// DriverMutators.cpp
OfferEdits<llvm::Function> putInLoop, putSideBySide;

} // namespace culprit::helper
