#include "helper/audit/Perturbations.h"

#include <llvm/Analysis/CFG.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/AttributeMask.h>

namespace culprit::helper::auditing {

namespace {

bool hasTypeTag(const Instruction& instruction) {
    return instruction.hasMetadata(LLVMContext::MD_tbaa) ||
           instruction.hasMetadata(LLVMContext::MD_tbaa_struct);
}

void dropTypeTag(Instruction& site, unsigned /*way*/) {
    site.setMetadata(LLVMContext::MD_tbaa, nullptr);
    site.setMetadata(LLVMContext::MD_tbaa_struct, nullptr);
}

bool isRestricted(const Argument& parameter) {
    return parameter.hasNoAliasAttr() && !parameter.hasStructRetAttr();
}

/// A function's last instruction stands for it.
bool endsFunction(const Instruction& instruction) {
    return &instruction == &instruction.getFunction()->back().back();
}

bool endsRestrictedFunction(const Instruction& instruction) {
    return endsFunction(instruction) && any_of(instruction.getFunction()->args(), isRestricted);
}

void dropRestriction(Instruction& site, unsigned /*way*/) {
    for (Argument& parameter : site.getFunction()->args())
        if (isRestricted(parameter))
            parameter.removeAttr(Attribute::NoAlias);
}

bool hasFastMath(const Instruction& instruction) {
    return isa<FPMathOperator>(instruction) && instruction.getFastMathFlags().any();
}

/// With the attributes by which the flags reach calls and the back end.
void dropFastMath(Instruction& site, unsigned /*way*/) {
    if (hasFastMath(site))
        site.copyFastMathFlags(FastMathFlags());
    AttributeMask classes;
    classes.addAttribute(Attribute::NoFPClass);
    const auto dropClasses = [&](auto& holder) {
        holder.removeRetAttrs(classes);
        for (unsigned index = 0; index < holder.arg_size(); ++index)
            holder.removeParamAttrs(index, classes);
    };
    Function& function = *site.getFunction();
    dropClasses(function);
    for (const char* name : {"unsafe", "no-nans", "no-infs", "no-signed-zeros", "approx-func"})
        function.removeFnAttr(std::string(name) + "-fp-math");
    if (auto* call = dyn_cast<CallBase>(&site)) {
        dropClasses(*call);
        if (Function* callee = call->getCalledFunction())
            dropClasses(*callee);
    }
}

bool mayUseFastMath(const Instruction& instruction) {
    const auto* call = dyn_cast<CallBase>(&instruction);
    return hasFastMath(instruction) || (call && call->getAttributes().hasAttrSomewhere(Attribute::NoFPClass));
}

bool storesAfterSetjmp(const Instruction& instruction) {
    const auto* store = dyn_cast<StoreInst>(&instruction);
    if (!store || store->isVolatile() || !isa<AllocaInst>(getUnderlyingObject(store->getPointerOperand())))
        return false;
    const auto precedes = [&](const User* user) {
        const auto* call = dyn_cast<CallBase>(user);
        return call && call->getFunction() == store->getFunction() && isPotentiallyReachable(call, store);
    };
    return any_of(std::array{"setjmp", "_setjmp", "sigsetjmp", "__sigsetjmp"}, [&](const char* name) {
        const Function* callee = store->getModule()->getFunction(name);
        return callee && any_of(callee->users(), precedes);
    });
}

void makeVariableVolatile(Instruction& site, unsigned /*way*/) {
    const Value* variable = getUnderlyingObject(getLoadStorePointerOperand(&site));
    for (Instruction& instruction : instructions(*site.getFunction()))
        if (auto* store = dyn_cast<StoreInst>(&instruction))
            if (getUnderlyingObject(store->getPointerOperand()) == variable)
                store->setVolatile(true);
}

/// clang infers nothing, so on a function of the program these attributes are the programmer's word.
bool callsDeclaredPure(const Instruction& instruction) {
    const Function* callee = calleeOf(instruction);
    return callee && !callee->isDeclarationForLinker() && !callee->hasLinkOnceODRLinkage() &&
           (callee->onlyReadsMemory() || callee->returnDoesNotAlias());
}

void dropPurity(Instruction& site, unsigned /*way*/) {
    const auto drop = [](auto& holder) {
        holder.removeFnAttr(Attribute::Memory);
        holder.removeFnAttr(Attribute::WillReturn);
        holder.removeRetAttr(Attribute::NoAlias);
    };
    drop(cast<CallBase>(site));
    drop(*cast<CallBase>(site).getCalledFunction());
}

bool closesLoop(const Instruction& instruction) {
    return instruction.hasMetadata(LLVMContext::MD_loop);
}

void allowEndlessLoop(Instruction& site, unsigned /*way*/) {
    site.setMetadata(LLVMContext::MD_loop, nullptr);
    site.getFunction()->removeFnAttr(Attribute::MustProgress);
}

bool endsCallback(const Instruction& instruction) {
    const Function& function = *instruction.getFunction();
    return endsFunction(instruction) && function.hasLocalLinkage() && function.hasName() &&
           function.hasAddressTaken();
}

void exportFunction(Instruction& site, unsigned /*way*/) {
    site.getFunction()->setLinkage(GlobalValue::ExternalLinkage);
}

void dropAnnotations(Instruction& site, unsigned way) {
    site.dropPoisonGeneratingAnnotations();
    site.dropUBImplyingAttrsAndUnknownMetadata();
    if (endsFunction(site))
        dropRestriction(site, way);
}

} // namespace

ArrayRef<SiteChange> restraints() {
    static constexpr std::array<SiteChange, 8> all{{
        {"types", hasTypeTag, dropTypeTag},
        {"restrict", endsRestrictedFunction, dropRestriction},
        {"fast-math", mayUseFastMath, dropFastMath},
        {"setjmp", storesAfterSetjmp, makeVariableVolatile},
        {"purity", callsDeclaredPure, dropPurity},
        {"progress", closesLoop, allowEndlessLoop},
        {"callbacks", endsCallback, exportFunction},
        {"annotations", [](const Instruction&) { return true; }, dropAnnotations},
    }};
    return all;
}

} // namespace culprit::helper::auditing
