#pragma once

#include "helper/mutate/Edits.h"

#include <span>
#include <variant>

namespace culprit::helper {

template <typename Site>
using OfferEdits = void(Site&, Edits&);

enum class Effect { Local, Shrinking, Structural };

struct Mutator {
    StringLiteral name;
    std::variant<OfferEdits<Instruction>*, OfferEdits<Function>*, OfferEdits<GlobalVariable>*,
                 OfferEdits<Module>*>
        offer;
    Effect effect = Effect::Local;
};

std::span<const Mutator> mutators();
/// Edits that go too far to explain a failure, and serve to provoke one.
std::span<const Mutator> boldMutators();

// FlagMutators.cpp
OfferEdits<Instruction> dropFlag, addFlag, changeAlignment;
// AnnotationMutators.cpp
OfferEdits<Instruction> toggleCallAttribute, toggleMetadata, toggleDebugRecord, toggleBundle;
OfferEdits<Function> dropAttribute, addAttribute, changeFunctionLinkage;
OfferEdits<GlobalVariable> changeGlobal;
OfferEdits<Module> dropTarget;
// OperationMutators.cpp
OfferEdits<Instruction> changeOpcode, changePredicate, changeIntrinsic, swapOperands;
// ConstantMutators.cpp
OfferEdits<Instruction> nudgeConstant, useSpecialConstant, changeLane, togglePoison, changeShuffleMask,
    flattenConstantExpression;
OfferEdits<GlobalVariable> changeInitializer;
// DataFlowMutators.cpp
OfferEdits<Instruction> useOtherValue, useConstant, useArgument, cutComputation, deleteInstruction,
    bypassInstruction, addUse, freezeOperand, moveInstruction;
// TypeMutators.cpp
OfferEdits<Function> changeScalarType, changeVectorLength, useOddType, useVectors;
// ControlFlowMutators.cpp
OfferEdits<Function> removeUnreachable;
OfferEdits<Instruction> swapSuccessors, fixBranch, removeCase, insertBranch, insertLoop, insertJump,
    insertCall, redirectEdge, addEdge;
// GrowthMutators.cpp
OfferEdits<Instruction> insertOperation, addTwin, useFarValue;
// DriverMutators.cpp
OfferEdits<Function> putInLoop, putSideBySide;

} // namespace culprit::helper
