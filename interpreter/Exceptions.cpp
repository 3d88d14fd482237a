// How the Interpreter catches what unknown functions throw.
#include "interpreter/Interpreter.h"

namespace culprit::interpreter {

Scalar Interpreter::selectorOf(const Scalar& type) {
    return Scalar::of(32, mix(type.bits.getZExtValue(), 0) % INT32_MAX + 1);
}

unsigned Interpreter::callGuarded(Frame& frame, unsigned index) {
    Step& step = frame.code.steps[index];
    Unwinding thrown;
    try {
        frame.slots[index] = call(frame, step);
        return enter(frame, step.blocks[0]);
    } catch (const Unwinding& unwinding) {
        thrown = unwinding;
    }
    const auto* pad =
        dyn_cast<LandingPadInst>(&*cast<InvokeInst>(step.instruction)->getUnwindDest()->getFirstNonPHIIt());
    LLVMContext& context = step.instruction->getContext();
    if (!pad || pad->getType() != StructType::get(PointerType::get(context, 0), Type::getInt32Ty(context)))
        unclear();
    std::optional<Scalar> selector;
    for (unsigned clause = 0; clause < pad->getNumClauses() && !selector; ++clause) {
        if (pad->isFilter(clause) || !pad->getClause(clause)->getType()->isPointerTy())
            unclear();
        // The seed decides which types the exception has.
        const Scalar& type = m_prepared.constant(*pad->getClause(clause)).front();
        if (type.bits.isZero() || mix(m_external.seed(), type.bits.getZExtValue()) % 2 == 0)
            selector = selectorOf(type);
    }
    // Once the function is inlined, the pad also gets its caller's clauses, and is entered for them.
    if (!selector && !pad->isCleanup()) {
        if (m_choices.isTarget())
            throw Unwinding(thrown);
        unclear();
    }
    frame.caught = {thrown.exception,
                    selector.value_or(m_choices.isTarget() ? Scalar::of(32, 0) : Scalar::unknown(32))};
    return enter(frame, step.blocks[1]);
}

void Interpreter::resume(Frame& frame, Step& step) {
    const Value& resumed = operand(frame, step, 0);
    if (resumed.empty() || (!m_choices.isTarget() && resumed != frame.caught))
        unclear();
    throw Unwinding{resumed[0]};
}

} // namespace culprit::interpreter
