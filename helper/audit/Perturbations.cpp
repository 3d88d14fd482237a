#include "helper/audit/Perturbations.h"

#include "helper/execute/Instrumenting.h"
#include "helper/execute/Variation.h"

#include <llvm/Support/Regex.h>

namespace culprit::helper::auditing {

namespace {

/// Of a function that the program does not define itself.
bool callsOneOf(const Instruction& instruction, const Regex& names) {
    const auto* call = dyn_cast<CallBase>(&instruction);
    const auto* callee = call ? dyn_cast<Function>(call->getCalledOperand()) : nullptr;
    return callee && callee->isDeclarationForLinker() && names.match(callee->getName());
}

/// Gives the site's users what `change` makes of its result.
void changeResult(Instruction& site, function_ref<Value*(IRBuilder<>&)> change) {
    const auto* invoke = dyn_cast<InvokeInst>(&site);
    if (invoke && !invoke->getNormalDest()->getSinglePredecessor())
        return;
    const SmallVector<Use*> uses(make_pointer_range(site.uses()));
    IRBuilder<> builder(&**site.getInsertionPointAfterDef());
    Value* changed = change(builder);
    for (Use* use : uses)
        use->set(changed);
}

void redirect(Instruction& site, auto* function) {
    IRBuilder<> builder(&site);
    cast<CallBase>(site).setCalledOperand(hostPointer(builder, reinterpret_cast<const void*>(function)));
}

bool hasUnspecifiedMagnitude(const Instruction& instruction) {
    static const Regex names(
        "^((str|wcs)n?(case)?cmp|(str|wcs)coll|w?memcmp|bcmp|_ZNKSt.*basic_string.*7compareE.*|"
        "is(alnum|alpha|ascii|blank|cntrl|digit|graph|lower|print|punct|space|upper|xdigit))$");
    return instruction.getType()->isIntegerTy(32) && callsOneOf(instruction, names);
}

void keepOnlySign(Instruction& site, unsigned way) {
    changeResult(site, [&](IRBuilder<>& builder) {
        Value* sign = builder.CreateIntrinsic(site.getType(), Intrinsic::scmp, {&site, builder.getInt32(0)});
        return builder.CreateMul(sign, builder.getInt32(way == 0 ? 1 : 77));
    });
}

bool allocates(const Instruction& instruction) {
    const Function* callee = calleeOf(instruction);
    return callee && callee->isDeclaration() && cast<CallBase>(instruction).hasFnAttr(Attribute::AllocSize);
}

/// An allocation that is removed cannot fail.
void grantHugeRequest(Instruction& site, unsigned /*way*/) {
    constexpr std::uint64_t huge = std::uint64_t{1} << 31;
    constexpr std::uint64_t granted = 1 << 20;
    auto& call = cast<CallBase>(site);
    IRBuilder<> builder(&call);
    const auto [size, count] = call.getFnAttr(Attribute::AllocSize).getAllocSizeArgs();
    const auto asReal = [&](unsigned index) {
        return builder.CreateUIToFP(call.getArgOperand(index), builder.getDoubleTy());
    };
    Value* bytes = count ? builder.CreateFMul(asReal(size), asReal(*count)) : asReal(size);
    Value* isHuge = builder.CreateFCmpOGE(bytes, ConstantFP::get(bytes->getType(), huge));
    const auto shrink = [&](unsigned index, std::uint64_t value) {
        Value* old = call.getArgOperand(index);
        call.setArgOperand(index, builder.CreateSelect(isHuge, ConstantInt::get(old->getType(), value), old));
    };
    shrink(size, granted);
    if (count)
        shrink(*count, 1);
}

/// A `new` or `delete` expression, which need not call the program's own operator.
bool mayBypassOperator(const Instruction& instruction) {
    static const Regex names("^_Z(n[wa]m(RKSt9nothrow_t)?|d[la]Pvm?)$");
    const Function* callee = calleeOf(instruction);
    return callee && !callee->isDeclaration() && cast<CallBase>(instruction).hasFnAttr(Attribute::Builtin) &&
           names.match(callee->getName());
}

void* allocateQuietly(std::size_t size) {
    return std::malloc(size);
}

void doNothing() {}

void bypassOperator(Instruction& site, unsigned /*way*/) {
    redirect(site, site.getType()->isPointerTy() ? reinterpret_cast<const void*>(allocateQuietly)
                                                 : reinterpret_cast<const void*>(doNothing));
}

bool asksAboutOptimization(const Instruction& instruction) {
    static const Regex names("^llvm\\.(is\\.constant|objectsize|returnaddress|frameaddress)");
    return callsOneOf(instruction, names);
}

void answerAsIfOptimized(Instruction& site, unsigned /*way*/) {
    changeResult(site, [&](IRBuilder<>& builder) -> Value* {
        if (site.getType()->isPointerTy())
            return hostPointer(builder, reinterpret_cast<const void*>(doNothing));
        if (site.getType()->isIntegerTy(1))
            return builder.getTrue();
        // Neither is "unknown", and both let every check of a buffer's size pass.
        const bool asksForLeast = cast<ConstantInt>(site.getOperand(1))->isOne();
        return ConstantInt::get(site.getType(), asksForLeast ? 1 : INT32_MAX);
    });
}

bool touchesFloatingPointState(const Instruction& instruction) {
    static const Regex names("^(fe(setround|setenv|updateenv|testexcept|enableexcept)|llvm\\.set\\.rounding|"
                             "llvm\\.x86\\.sse\\.ldmxcsr)$");
    return callsOneOf(instruction, names) && !instruction.getFunction()->hasFnAttribute(Attribute::StrictFP);
}

int answerNone(int /*flags*/) {
    return 0;
}

int answerAll(int flags) {
    return flags;
}

/// Folded or moved operations ignore the rounding mode, and raise other flags.
void ignoreFloatingPointState(Instruction& site, unsigned way) {
    const bool tests = cast<CallBase>(site).getCalledOperand()->getName() == "fetestexcept";
    redirect(site, tests && way == 1 ? answerAll : answerNone);
}

bool isApproximate(const Instruction& instruction) {
    static const Regex names(
        "^(llvm\\.)?(a?(sin|cos|tan)h?|atan2|exp(2|10|m1)?|log(2|10|1p)?|powi?|cbrt|hypot|"
        "erfc?|[lt]gamma)[fl]?(\\.|$)");
    return instruction.getType()->isFPOrFPVectorTy() && callsOneOf(instruction, names);
}

/// By a unit or two in the last place. A whole number is taken to be exact.
void nudge(Instruction& site, unsigned way) {
    changeResult(site, [&](IRBuilder<>& builder) {
        APFloat factor(site.getType()->getScalarType()->getFltSemantics(), 1);
        factor.next(way == 1);
        Value* isWhole = builder.CreateFCmpOEQ(builder.CreateUnaryIntrinsic(Intrinsic::trunc, &site), &site);
        return builder.CreateSelect(isWhole, &site,
                                    builder.CreateFMul(&site, ConstantFP::get(site.getType(), factor)));
    });
}

bool isMultiplyAdd(const Instruction& instruction) {
    return intrinsicOf(instruction) == Intrinsic::fmuladd;
}

void fuse(Instruction& site, unsigned /*way*/) {
    changeResult(site, [&](IRBuilder<>& builder) {
        return builder.CreateIntrinsic(site.getType(), Intrinsic::fma,
                                       {site.getOperand(0), site.getOperand(1), site.getOperand(2)});
    });
}

bool picksBetweenZeros(const Instruction& instruction) {
    static const Regex names("^(llvm\\.(min|max)num\\..*|f(min|max)[fl]?)$");
    return instruction.getType()->isFPOrFPVectorTy() && callsOneOf(instruction, names);
}

bool leavesSignOpen(const Instruction& instruction) {
    static const Regex names("^(llvm\\.)?(sqrt|fmod|fmuladd|fma|remainder)[fl]?(\\.|$)");
    return instruction.getType()->isFPOrFPVectorTy() &&
           (isa<BinaryOperator>(instruction) || callsOneOf(instruction, names) ||
            isApproximate(instruction) || picksBetweenZeros(instruction));
}

void chooseSign(Instruction& site, unsigned way) {
    changeResult(site, [&](IRBuilder<>& builder) {
        Value* result = &site;
        if (picksBetweenZeros(site))
            result = builder.CreateSelect(builder.CreateFCmpOEQ(site.getOperand(0), site.getOperand(1)),
                                          site.getOperand(way), result);
        return builder.CreateSelect(builder.CreateFCmpUNO(result, result),
                                    ConstantFP::getQNaN(site.getType(), way == 1), result);
    });
}

void exitUnless(std::uint64_t holds) {
    constexpr int unusualStatus = 113;
    if (holds == 0)
        std::exit(unusualStatus);
}

void enforceAssumption(Instruction& site, unsigned /*way*/) {
    IRBuilder<> builder(&site);
    callHook(builder, exitUnless, {builder.CreateZExt(site.getOperand(0), builder.getInt64Ty())});
}

/// Without a prototype, C calls a function as if it were variadic, which is fine if the arguments fit.
bool mismatchesCallee(const Instruction& instruction) {
    const auto* call = dyn_cast<CallBase>(&instruction);
    const auto* callee = call ? dyn_cast<Function>(call->getCalledOperand()) : nullptr;
    if (!callee || callee->isDeclaration() || callee->getFunctionType() == call->getFunctionType())
        return false;
    return call->arg_size() < callee->arg_size() ||
           (!call->use_empty() && call->getType() != callee->getReturnType()) ||
           any_of(
               callee->args(),
               [&](const Argument& parameter) {
                   return parameter.getType() != call->getArgOperand(parameter.getArgNo())->getType();
               });
}

void refuseCall(Instruction& site, unsigned /*way*/) {
    IRBuilder<> builder(&site);
    callHook(builder, exitUnless, {builder.getInt64(0)});
}

bool isVariadicCall(const Instruction& instruction) {
    const auto* call = dyn_cast<CallInst>(&instruction);
    return call && call->getFunctionType()->isVarArg() && !isa<IntrinsicInst>(call) &&
           !call->isMustTailCall();
}

/// Puts noise where a callee would find an argument that was not passed, or the upper half of a narrow one.
void passNoise(Instruction& site, unsigned /*way*/) {
    constexpr std::uint64_t noise = 0x5A5A'5A5A'0000'0000;
    constexpr int spareRegisters = 6;
    auto& call = cast<CallInst>(site);
    IRBuilder<> builder(&call);
    SmallVector<Value*> arguments(call.args());
    for (Value*& argument : drop_begin(arguments, call.getFunctionType()->getNumParams()))
        if (argument->getType()->isIntegerTy(32))
            argument = builder.CreateOr(builder.CreateZExt(argument, builder.getInt64Ty()), noise);
    for (int spare = 0; spare < spareRegisters; ++spare)
        arguments.append({builder.getInt64(noise + 12345), ConstantFP::get(builder.getDoubleTy(), 12345.5)});
    CallInst* noisy = builder.CreateCall(call.getFunctionType(), call.getCalledOperand(), arguments);
    noisy->setAttributes(call.getAttributes());
    noisy->setCallingConv(call.getCallingConv());
    call.replaceAllUsesWith(noisy);
    call.setAttributes({});
    redirect(call, doNothing);
}

void* otherChance(const Instruction& instruction) {
    static const StringMap<void*> functions = chanceFunctions(Variation::Scrambled);
    const Function* callee = calleeOf(instruction);
    return callee && callee->isDeclaration() ? functions.lookup(callee->getName()) : nullptr;
}

} // namespace

const SiteChange& SiteChange::named(ArrayRef<SiteChange> changes, StringRef name) {
    const auto* change =
        std::ranges::find(changes, name, [](const SiteChange& each) { return StringRef(each.name); });
    if (change == changes.end())
        throw std::runtime_error("there is no change called " + name.str());
    return *change;
}

std::vector<Instruction*> SiteChange::sitesIn(Module& module) const {
    std::vector<Instruction*> sites;
    for (Instruction& instruction : instructionsOf(module))
        if (appliesTo(instruction))
            sites.push_back(&instruction);
    return sites;
}

ArrayRef<SiteChange> perturbations() {
    static constexpr std::array<SiteChange, 12> all{{
        {"magnitude", hasUnspecifiedMagnitude, keepOnlySign},
        {"failed-allocation", allocates, grantHugeRequest},
        {"elided-allocation", mayBypassOperator, bypassOperator},
        {"builtin", asksAboutOptimization, answerAsIfOptimized},
        {"floating-point-environment", touchesFloatingPointState, ignoreFloatingPointState},
        {"precision", isApproximate, nudge},
        {"multiply-add", isMultiplyAdd, fuse},
        {"sign", leavesSignOpen, chooseSign},
        {"assumption", [](const Instruction& instruction) { return isa<AssumeInst>(instruction); },
         enforceAssumption},
        {"prototype", mismatchesCallee, refuseCall},
        {"variadic", isVariadicCall, passNoise},
        {"chance", [](const Instruction& instruction) { return otherChance(instruction) != nullptr; },
         [](Instruction& site, unsigned) { redirect(site, otherChance(site)); }},
    }};
    return all;
}

} // namespace culprit::helper::auditing
