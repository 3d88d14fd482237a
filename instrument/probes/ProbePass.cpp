// A clang plugin that puts probes into LLVM's own code as it is compiled. Unlike SanitizerCoverage it
// leaves container code alone, marks every statement and branch outcome, and reports calls and returns,
// which gives the runner exact lines, their order and the call stack with no symbolizer.
#include "instrument/probes/Gates.h"

#include <llvm/ADT/StringSwitch.h>
#include <llvm/IR/DebugInfo.h>
#include <llvm/IR/DebugInfoMetadata.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Module.h>
#include <llvm/Passes/PassBuilder.h>
#include <llvm/Passes/PassPlugin.h>
#include <llvm/Support/CommandLine.h>
#include <llvm/Transforms/Utils/ModuleUtils.h>

namespace culprit::probes {
namespace {

using namespace llvm;

cl::list<std::string> headerFolders("culprit-headers", cl::CommaSeparated,
                                    cl::desc("The folders of LLVM's headers whose inline code gets probes"));

/// The function's path from "llvm/" or a user's "plugin/" on, or nothing if it gets no probes.
StringRef probedPath(const DISubprogram& function) {
    const StringRef file = function.getFilename();
    if (file.starts_with("plugin/"))
        return file;
    const auto from = [&](StringRef marker) { return file.substr(file.rfind(marker)); };
    if (const StringRef path = from("llvm/lib/"); !path.empty())
        return path;
    const StringRef header = from("llvm/include/llvm/");
    // The IR's inline setters are how the runner sees edits.
    const bool isSetter = header.contains("/IR/") && function.getName().starts_with("set");
    const auto holdsIt = [&](const std::string& folder) { return header.contains('/' + folder + '/'); };
    return isSetter || any_of(headerFolders, holdsIt) ? header : "";
}

/// All code from one macro shares a location, which identifies the whole `assert` or `LLVM_DEBUG`.
struct MacroLocations {
    SmallPtrSet<const DILocation*, 8> assertions;
    SmallPtrSet<const DILocation*, 8> logging;

    explicit MacroLocations(const Function& function) {
        for (const Instruction& instruction : instructions(function)) {
            const auto* call = dyn_cast<CallInst>(&instruction);
            const StringRef callee = call ? call->getCalledOperand()->getName() : "";
            if (callee == "__assert_fail")
                assertions.insert(instruction.getDebugLoc());
            else if (callee.starts_with("_ZN4llvm18isCurrentDebugType"))
                logging.insert(instruction.getDebugLoc());
        }
    }

    /// Macros such as LLVM_DEBUG open scopes of their own, so scopes are not compared.
    static bool holds(const SmallPtrSetImpl<const DILocation*>& set, const DILocation& location) {
        return any_of(set, [&](const DILocation* known) {
            return known && known->getLine() == location.getLine() &&
                   known->getColumn() == location.getColumn();
        });
    }
};

/// How surely a jump to this block means that the source's condition holds, going by clang's name for it.
int truthOf(const BasicBlock& block) {
    return StringSwitch<int>(block.getName().rtrim("0123456789"))
        .Cases("if.then", "cond.true", "while.body", "for.body", "do.body", 2)
        .Cases("land.lhs.true", "land.rhs", "lor.end", 1)
        .Cases("lor.lhs.false", "lor.rhs", "land.end", -1)
        .Cases("if.else", "if.end", "cond.false", -2)
        .Default(0);
}

/// clang compiles `if (!x)` as a branch on `x` with its targets swapped. Users read the source, not that.
void restoreNegation(BranchInst& branch) {
    const int taken = truthOf(*branch.getSuccessor(0));
    const int other = truthOf(*branch.getSuccessor(1));
    if (taken == 0 || other == 0 || taken >= other)
        return;
    branch.setCondition(BinaryOperator::CreateNot(branch.getCondition(), "", branch.getIterator()));
    branch.swapSuccessors();
}

std::vector<Probe> planProbes(Function& function) {
    const DISubprogram& source = *function.getSubprogram();
    const MacroLocations macros(function);
    SmallDenseSet<unsigned> probedAssertions;
    std::vector<Probe> probes{
        {&*function.getEntryBlock().getFirstNonPHIOrDbgOrAlloca(), source.getLine(), SiteKind::Entry}};
    for (BasicBlock& block : function) {
        SmallDenseSet<unsigned> probedLines;
        if (block.isEntryBlock())
            probedLines.insert(source.getLine());
        for (Instruction& instruction : block) {
            const DILocation* location = instruction.getDebugLoc();
            auto* branch = dyn_cast<BranchInst>(&instruction);
            if (!location || location->getLine() == 0 || location->getFile() != source.getFile() ||
                isa<PHINode, AllocaInst>(instruction) || MacroLocations::holds(macros.logging, *location))
                continue;
            const unsigned line = location->getLine();
            if (MacroLocations::holds(macros.assertions, *location)) {
                if (probedAssertions.insert(line).second)
                    probes.push_back({&instruction, line, SiteKind::Statement});
            } else if (branch && branch->isConditional()) {
                restoreNegation(*branch);
                probes.push_back({branch, line, SiteKind::BranchFalse});
                probes.push_back({branch, line, SiteKind::BranchTrue});
            } else if ((!branch || block.size() == 1) && probedLines.insert(line).second) {
                probes.push_back({&instruction, line, SiteKind::Statement});
            }
        }
    }
    return probes;
}

/// Data of an inline function is shared between objects, so that its probes have one number each.
GlobalVariable* emitData(Function& function, const Twine& prefix, Constant* value) {
    Module& module = *function.getParent();
    const bool shared = function.isWeakForLinker();
    auto* data = new GlobalVariable(module, value->getType(), /*isConstant=*/true,
                                    shared ? GlobalValue::LinkOnceODRLinkage : GlobalValue::PrivateLinkage,
                                    value, prefix + function.getName());
    data->setDSOLocal(true);
    if (shared)
        data->setComdat(module.getOrInsertComdat(data->getName()));
    return data;
}

GlobalVariable* emitSites(Function& function, StringRef prefix, StringRef path, ArrayRef<Probe> probes) {
    IRBuilder<> types(function.getContext());
    const std::string text = path.str() + '\0' + function.getName().str();
    Constant* origin =
        emitData(function, "culprit.origin.", ConstantDataArray::getString(function.getContext(), text));
    std::vector<Constant*> sites;
    for (const Probe& probe : probes)
        sites.push_back(ConstantStruct::getAnon(
            {origin, types.getInt32(probe.line), types.getInt32(static_cast<std::uint32_t>(probe.kind))}));
    GlobalVariable* table = emitData(
        function, prefix, ConstantArray::get(ArrayType::get(sites[0]->getType(), sites.size()), sites));
    table->setSection("culprit_sites");
    table->setAlignment(Align(sizeof(Site)));
    return table;
}

/// `this` for a member function.
Value* subjectOf(Function& function) {
    for (Argument& argument : function.args())
        if (argument.getType()->isPointerTy() && !argument.hasStructRetAttr())
            return &argument;
    return ConstantPointerNull::get(PointerType::getUnqual(function.getContext()));
}

void instrumentWithCalls(Function& function, StringRef path) {
    const std::vector<Probe> probes = planProbes(function);
    GlobalVariable* table = emitSites(function, "culprit.sites.", path, probes);
    IRBuilder<> builder(function.getContext());
    const auto call = [&](StringRef name, Type* result, ArrayRef<Value*> arguments) {
        SmallVector<Type*, 2> types;
        for (const Value* argument : arguments)
            types.push_back(argument->getType());
        FunctionCallee hook =
            function.getParent()->getOrInsertFunction(name, FunctionType::get(result, types, false));
        cast<Function>(hook.getCallee())->setDSOLocal(true);
        return builder.CreateCall(hook, arguments);
    };

    for (const auto [index, probe] : enumerate(probes)) {
        builder.SetInsertPoint(probe.before);
        Value* site = builder.CreateConstInBoundsGEP1_64(builder.getInt8Ty(), table, index * sizeof(Site));
        if (probe.kind == SiteKind::Entry) {
            call("culpritEnter", builder.getVoidTy(), {site, subjectOf(function)});
        } else if (probe.kind == SiteKind::Statement) {
            call("culpritStatement", builder.getVoidTy(), {site});
        } else if (probe.kind == SiteKind::BranchFalse) {
            auto* branch = cast<BranchInst>(probe.before);
            Value* condition = builder.CreateZExt(branch->getCondition(), builder.getInt32Ty());
            branch->setCondition(
                builder.CreateIsNotNull(call("culpritBranch", builder.getInt32Ty(), {site, condition})));
        }
    }
    for (BasicBlock& block : function) {
        if (!isa<ReturnInst>(block.getTerminator()))
            continue;
        CallInst* tailCall = block.getTerminatingMustTailCall();
        builder.SetInsertPoint(tailCall ? tailCall : block.getTerminator());
        call("culpritLeave", builder.getVoidTy(), {});
    }
}

/// Adds to `tables` what has to outlive the function, so that sites and gates stay in step.
void instrumentWithGates(Function& function, StringRef path, std::vector<GlobalValue*>& tables) {
    const std::vector<Probe> probes = planProbes(function);
    GlobalVariable* gates = emitData(
        function, "culprit.gates.",
        Constant::getNullValue(ArrayType::get(Type::getInt8Ty(function.getContext()), probes.size())));
    gates->setConstant(false);
    gates->setSection("culprit_gates");
    gates->setAlignment(Align(1));
    tables.insert(tables.end(), {gates, emitSites(function, "culprit.gated.", path, probes)});
    insertGatedProbes(function, probes, gates, path.contains("/IR/") ? subjectOf(function) : nullptr);
}

/// Runs before any optimization, so a probe stands for its line wherever the code ends up.
struct ProbePass : PassInfoMixin<ProbePass> {
    bool optimized;

    PreservedAnalyses run(Module& module, ModuleAnalysisManager& /*analyses*/) const {
        std::vector<GlobalValue*> tables;
        for (Function& function : module) {
            const DISubprogram* source = function.getSubprogram();
            const StringRef path = source && !source->isArtificial() ? probedPath(*source) : "";
            if (path.empty() || function.isDeclaration())
                continue;
            // A copy that exists only to be inlined would bypass the probes of the real one.
            if (function.isDeclarationForLinker())
                function.deleteBody();
            else if (optimized)
                instrumentWithGates(function, path, tables);
            else
                instrumentWithCalls(function, path);
        }
        if (optimized) {
            appendToCompilerUsed(module, tables);
            StripDebugInfo(module);
        }
        return PreservedAnalyses::none();
    }

    static bool isRequired() { return true; }
};

} // namespace
} // namespace culprit::probes

extern "C" llvm::PassPluginLibraryInfo llvmGetPassPluginInfo() {
    return {LLVM_PLUGIN_API_VERSION, "culprit-probes", "1", [](llvm::PassBuilder& builder) {
                builder.registerPipelineStartEPCallback(
                    [](llvm::ModulePassManager& passes, llvm::OptimizationLevel level) {
                        passes.addPass(
                            culprit::probes::ProbePass{.optimized = level != llvm::OptimizationLevel::O0});
                    });
            }};
}
