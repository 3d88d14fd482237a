#include "helper/mutate/Mutators.h"

namespace culprit::helper {

namespace {

/// Offers to flip those of an instruction's flags that are set, or those that are not.
struct FlagFlipper {
    Instruction& instruction;
    Edits& edits;
    bool dropping;

    template <typename Set>
    void flag(const char* name, bool present, Set set) const {
        if (present == dropping)
            edits.toggle(instruction, std::string("`") + name + '`', present,
                         [set, present] { set(!present); });
    }

    template <typename Owner>
    void flag(const char* name, bool (Owner::*get)() const, void (Owner::*set)(bool)) const {
        if (auto* owner = dyn_cast<Owner>(&instruction))
            flag(name, (owner->*get)(), [owner, set](bool on) { (owner->*set)(on); });
    }

    void integerFlags() const {
        if (isa<OverflowingBinaryOperator, TruncInst>(instruction)) {
            flag("nsw", &Instruction::hasNoSignedWrap, &Instruction::setHasNoSignedWrap);
            flag("nuw", &Instruction::hasNoUnsignedWrap, &Instruction::setHasNoUnsignedWrap);
        }
        if (isa<PossiblyExactOperator>(instruction))
            flag("exact", &Instruction::isExact, &Instruction::setIsExact);
        if (isa<PossiblyNonNegInst>(instruction))
            flag("nneg", &Instruction::hasNonNeg, &Instruction::setNonNeg);
        flag("disjoint", &PossiblyDisjointInst::isDisjoint, &PossiblyDisjointInst::setIsDisjoint);
    }

    void fastMathFlags() const {
        if (!isa<FPMathOperator>(instruction))
            return;
        flag("nnan", &Instruction::hasNoNaNs, &Instruction::setHasNoNaNs);
        flag("ninf", &Instruction::hasNoInfs, &Instruction::setHasNoInfs);
        flag("nsz", &Instruction::hasNoSignedZeros, &Instruction::setHasNoSignedZeros);
        flag("arcp", &Instruction::hasAllowReciprocal, &Instruction::setHasAllowReciprocal);
        flag("contract", &Instruction::hasAllowContract, &Instruction::setHasAllowContract);
        flag("afn", &Instruction::hasApproxFunc, &Instruction::setHasApproxFunc);
        flag("reassoc", &Instruction::hasAllowReassoc, &Instruction::setHasAllowReassoc);
        flag("fast", &Instruction::isFast, &Instruction::setFast);
    }

    void addressFlags() const {
        auto* address = dyn_cast<GetElementPtrInst>(&instruction);
        if (!address)
            return;
        const GEPNoWrapFlags flags = address->getNoWrapFlags();
        const auto wrapFlag = [&](const char* name, GEPNoWrapFlags bits) {
            flag(name, (flags & bits) == bits, [=](bool on) {
                address->setNoWrapFlags(on ? flags | bits
                                           : GEPNoWrapFlags::fromRaw(flags.getRaw() & ~bits.getRaw()));
            });
        };
        wrapFlag("inbounds", GEPNoWrapFlags::inBounds());
        wrapFlag("nuw", GEPNoWrapFlags::noUnsignedWrap());
        if (!flags.isInBounds())
            wrapFlag("nusw", GEPNoWrapFlags::noUnsignedSignedWrap());
    }

    template <typename Access>
    void accessFlags() const {
        flag("volatile", &Access::isVolatile, &Access::setVolatile);
        if (auto* access = dyn_cast<Access>(&instruction))
            flag("atomic", access->isAtomic(), [access](bool on) {
                access->setAtomic(on ? AtomicOrdering::Unordered : AtomicOrdering::NotAtomic);
            });
    }

    void offer() const {
        integerFlags();
        fastMathFlags();
        addressFlags();
        accessFlags<LoadInst>();
        accessFlags<StoreInst>();
        flag("volatile", &AtomicRMWInst::isVolatile, &AtomicRMWInst::setVolatile);
        flag("volatile", &AtomicCmpXchgInst::isVolatile, &AtomicCmpXchgInst::setVolatile);
        flag("weak", &AtomicCmpXchgInst::isWeak, &AtomicCmpXchgInst::setWeak);
        // A new `tail` would be a false promise wherever the callee reads the caller's stack.
        if (auto* call = dyn_cast<CallInst>(&instruction); call && call->isTailCall())
            flag(call->isMustTailCall() ? "musttail" : "tail", true,
                 [call](bool on) { call->setTailCall(on); });
    }
};

template <typename Access>
void realign(Instruction& instruction, Edits& edits) {
    auto* access = dyn_cast<Access>(&instruction);
    if (!access)
        return;
    const std::uint64_t bytes = access->getAlign().value();
    for (const std::uint64_t other : {bytes * 2, std::uint64_t{1}})
        if (other != bytes && other <= Value::MaximumAlignment)
            edits.rewrite(instruction, [=] { access->setAlignment(Align(other)); });
}

} // namespace

void dropFlag(Instruction& instruction, Edits& edits) {
    FlagFlipper{instruction, edits, true}.offer();
}

void addFlag(Instruction& instruction, Edits& edits) {
    FlagFlipper{instruction, edits, false}.offer();
}

void changeAlignment(Instruction& instruction, Edits& edits) {
    realign<LoadInst>(instruction, edits);
    realign<StoreInst>(instruction, edits);
    realign<AllocaInst>(instruction, edits);
}

} // namespace culprit::helper
