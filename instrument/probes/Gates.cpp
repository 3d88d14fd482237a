// The probes are assembly, so that the optimizer sees neither their branches nor their calls: it keeps values
// in registers across them, and has no more blocks to work on. The runner's hooks save every register.
#include "instrument/probes/Gates.h"

#include <llvm/Analysis/CFG.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InlineAsm.h>
#include <llvm/Support/ModRef.h>

namespace culprit::probes {
namespace {

using namespace llvm;

/// Takes `jump` to code that lies out of the way, and comes back.
std::string rarely(const std::string& jump, const std::string& code) {
    return jump + " 1f; 2: .subsection 1; 1: " + code + "; jmp 2b; .subsection 0;";
}

/// The number of the probe whose gate is this operand.
std::string numberOf(const std::string& gate) {
    return "$$(${" + gate + ":c}-" + std::to_string(gatesAddress) + ')';
}

/// Only calls and turns of loops are counted, each as the probes that typically come with it.
const std::string countSteps = "subq $$8, culpritFuel(%rip);" + rarely("js", "call culpritOutOfFuel");
const std::string pushFrame = "movl culpritDepth(%rip), ${0:k}; incl ${0:k}; movl ${0:k}, culpritDepth(%rip);"
                              "andl $$" +
                              std::to_string(maxDepth - 1) + ", ${0:k}; leal culpritStack(,$0,4), ${0:k};";

/// For the frame's slot in operand 0 and the gate in operand 1.
std::string statement(const std::string& beforeHook = {}) {
    return "movl " + numberOf("1") + ", ($0); cmpb $$0, ${1:c}(%rip);" +
           rarely("je", beforeHook + "call culpritOpenGate");
}

/// The hook may put the other outcome into the slot.
const std::string outcome =
    "cmpb $$0, ${2:c}($0);" + rarely("je", "addl " + numberOf("2") +
                                               ", ${0:k}; movl ${0:k}, ($1); call culpritOpenGate;"
                                               "movl ($1), ${0:k}; subl " +
                                               numberOf("2") + ", ${0:k}");

} // namespace

void insertGatedProbes(Function& function, ArrayRef<Probe> probes, GlobalVariable* gates, Value* subject) {
    IRBuilder<> builder(function.getContext());
    Type* const word = builder.getInt64Ty();
    Type* const nothing = builder.getVoidTy();
    const auto emit = [&](Type* result, const std::string& code, const std::string& constraints,
                          ArrayRef<Value*> operands) {
        const auto types =
            to_vector(map_range(operands, [](const Value* value) { return value->getType(); }));
        CallInst* call = builder.CreateCall(InlineAsm::get(FunctionType::get(result, types, false), code,
                                                           constraints + "~{flags}", /*hasSideEffects=*/true),
                                            operands);
        call->setDoesNotThrow();
        if (!StringRef(constraints).contains("memory"))
            call->setMemoryEffects(MemoryEffects::inaccessibleMemOnly());
        return call;
    };

    Value* slot = nullptr;
    for (const auto [index, probe] : enumerate(probes)) {
        builder.SetInsertPoint(probe.before);
        Value* gate = builder.CreateConstInBoundsGEP1_64(builder.getInt8Ty(), gates, index);
        if (probe.kind == SiteKind::Entry) {
            // NOLINTBEGIN(performance-inefficient-string-concatenation): once for each function
            // The runner may look at the IR on entry to a function that edits it.
            slot = subject ? emit(word, pushFrame + statement("movq $2, culpritSubject(%rip);") + countSteps,
                                  "=&r,i,r,~{memory},", {gate, subject})
                           : emit(word, pushFrame + statement() + countSteps, "=r,i,", {gate});
            // NOLINTEND(performance-inefficient-string-concatenation)
        } else if (probe.kind == SiteKind::Statement) {
            emit(nothing, statement(), "r,i,", {slot, gate});
        } else if (probe.kind == SiteKind::BranchFalse) {
            auto* branch = cast<BranchInst>(probe.before);
            Value* condition = builder.CreateZExt(branch->getCondition(), word);
            branch->setCondition(
                builder.CreateIsNotNull(emit(word, outcome, "=&r,r,i,0,", {slot, gate, condition})));
        }
    }

    SmallVector<std::pair<const BasicBlock*, const BasicBlock*>> backEdges;
    FindFunctionBackedges(function, backEdges);
    for (BasicBlock& block : function) {
        CallInst* tailCall = block.getTerminatingMustTailCall();
        builder.SetInsertPoint(tailCall ? tailCall : block.getTerminator());
        if (isa<ReturnInst>(block.getTerminator()))
            emit(nothing, "decl culpritDepth(%rip)", "", {});
        else if (is_contained(make_first_range(backEdges), &block))
            emit(nothing, countSteps, "", {});
    }
}

} // namespace culprit::probes
