#include "interpreter/Interpreter.h"

#include <llvm/Support/SaveAndRestore.h>

namespace culprit::interpreter {

namespace {

/// Holds a function to `returned` on a parameter and `noalias` on its result.
void checkResult(const Function& function, const CallBase* call, ArrayRef<Value> arguments,
                 const Value& result, bool isTarget) {
    for (const Argument& parameter : function.args()) {
        if (parameter.getType() != function.getReturnType())
            continue;
        for (const auto& [returned, passed] : zip(result, arguments[parameter.getArgNo()])) {
            const bool differs = returned.isExact() && passed.isExact()
                                     ? returned.bits != passed.bits
                                     : !isTarget || (returned.isExact() && passed.isPoison());
            if (differs && (parameter.hasReturnedAttr() ||
                            (call && call->paramHasAttr(parameter.getArgNo(), Attribute::Returned))))
                undefined(Message::tr("a function does not return its returned argument"));
            if (function.returnDoesNotAlias() && !parameter.hasNoAliasAttr() &&
                returned.origin.object != noObject && returned.origin.object == passed.origin.object)
                undefined(Message::tr("a noalias result points into an argument"));
        }
    }
}

bool synchronizes(const Instruction& instruction) {
    return isStrongerThanMonotonic(orderingOf(instruction)) &&
           getAtomicSyncScopeID(&instruction) != SyncScope::SingleThread;
}

} // namespace

Interpreter::Interpreter(PreparedModule& prepared, ExternalState& external, Choices& choices,
                         std::uint64_t stepLimit, Feedback& feedback)
    : m_prepared(prepared), m_external(external), m_choices(choices), m_feedback(feedback), m_fuel(stepLimit),
      m_memory(prepared, external, choices, m_fuel), m_contracts(m_memory, choices),
      m_library(m_memory, choices), m_externalCalls(m_memory, external, choices, m_fuel) {}

RunEnd Interpreter::run(const Function& function, std::vector<Value> arguments) {
    try {
        const Shape& result = m_prepared.shapes().of(function.getReturnType());
        return {.result = {invoke(function, nullptr, std::move(arguments)), &result}};
    } catch (Halt& halt) {
        return {.ending = halt.ending, .reason = std::move(halt.reason)};
    } catch (const Unwinding&) {
        return {.ending = Ending::Unwound};
    }
}

Value Interpreter::invoke(const Function& function, const CallBase* call, std::vector<Value> arguments) {
    const SaveAndRestore depth(m_depth, m_depth + 1);
    if (m_depth > (m_choices.isSource() ? 200 : 2000))
        throw Halt{Ending::OutOfSteps, {}};
    if (function.hasFnAttribute(Attribute::Naked) || function.isPresplitCoroutine())
        unsupported(Message::tr("a naked function or a coroutine"));
    if (function.hasGC() || function.hasFnAttribute(Attribute::SafeStack))
        m_choices.guess(Message::tr("a garbage collector or a safe stack"));
    const auto has = [&](Attribute::AttrKind kind) {
        return function.hasFnAttribute(kind) || (call && call->hasFnAttr(kind));
    };
    // A target may catch what it is told may unwind; a source is only held to unwind where nothing can catch
    // it.
    const bool isGuarded = call && isa<InvokeInst>(call);
    const bool returns = m_promises.returns || has(Attribute::WillReturn);
    const SaveAndRestore promises(
        m_promises, {.returns = returns,
                     .doesNotUnwind = isGuarded ? !m_choices.isTarget()
                                                : m_promises.doesNotUnwind || has(Attribute::NoUnwind),
                     .progresses = m_promises.progresses || returns || function.mustProgress(),
                     .doesNotSynchronize = m_promises.doesNotSynchronize || has(Attribute::NoSync),
                     // Only a function that others can name can be called back.
                     .doesNotRecurse = m_promises.doesNotRecurse ||
                                       (function.doesNotRecurse() &&
                                        (!m_choices.isTarget() || (!call && !function.hasLocalLinkage())))});

    Frame frame{.code = m_prepared.code(function)};
    m_fuel.burn(4 + frame.code.steps.size() / 16);
    if (frame.code.isRunning && function.doesNotRecurse())
        undefined(Message::tr("a norecurse function recurses"));
    const SaveAndRestore running(frame.code.isRunning, true);
    frame.code.wasEntered = true;
    if (frame.code.hasAliasClaims)
        m_memory.checkAliasClaims();
    const AttributeList attributes = function.getAttributes();
    const ObjectId firstOwnLocal = m_memory.nextLocal();
    if (frame.code.readsVariableArguments)
        frame.variableArguments = packVariableArguments(function, call, arguments);
    arguments.resize(function.arg_size());
    for (const Argument& parameter : function.args()) {
        Value& argument = arguments[parameter.getArgNo()];
        const AttributeSet stated = attributes.getParamAttrs(parameter.getArgNo());
        m_contracts.apply(argument, m_prepared.shapes().of(parameter.getType()),
                          m_choices.isTarget() ? stated : withImplied(stated, function.getDataLayout()));
        if (parameter.hasByValAttr())
            passByValue(frame, parameter, argument);
    }
    m_memory.permissions().enter(function, call, arguments, firstOwnLocal, m_memory);
    frame.slots.reserve(frame.code.steps.size() + arguments.size());
    frame.slots.resize(frame.code.steps.size());
    append_range(frame.slots, arguments);

    m_idleBranches = 0;
    Value result;
    try {
        result = execute(frame);
    } catch (const Unwinding&) {
        if (has(Attribute::NoUnwind))
            undefined(Message::tr("a nounwind function unwinds"));
        leave(frame, function, call, arguments, nullptr);
        throw;
    }
    m_idleBranches = 0;
    if (has(Attribute::NoReturn))
        undefined(Message::tr("a noreturn function returns"));
    m_contracts.apply(result, m_prepared.shapes().of(function.getReturnType()), attributes.getRetAttrs());
    checkResult(function, call, arguments, result, m_choices.isTarget());
    if (const ObjectId id = !call && function.returnDoesNotAlias() ? result[0].origin.object : noObject;
        id != noObject && id < firstInput && m_memory(id).observable && !m_memory(id).movable)
        undefined(Message::tr("a noalias result points into a global"));
    // A pool's allocator may be entitled to the attribute, but which memory it has given away is not known.
    if (m_choices.isSource() && call && call->hasRetAttr(Attribute::NoAlias) &&
        result[0].origin.object != noObject && result[0].origin.object < firstOwnLocal)
        m_choices.guess(Message::tr("a noalias result that is not newly allocated"));
    leave(frame, function, call, arguments, &result);
    return result;
}

void Interpreter::leave(const Frame& frame, const Function& function, const CallBase* call,
                        ArrayRef<Value> arguments, const Value* result) {
    for (const Place place : m_memory.permissions().leave(result ? *result : Value()))
        if (result)
            m_memory.blur(place);
    for (const ObjectId local : frame.locals)
        m_memory.setAlive(local, false);
    // How much of an object is dead is not said, so only a target's caller outside loses anything.
    if (call && !m_choices.isSource())
        return;
    for (unsigned index = 0; index < arguments.size(); ++index)
        if (const AttributeSet stated = function.getAttributes().getParamAttrs(index);
            versions::isDeadOnReturn(stated) || (!result && stated.hasAttribute(Attribute::DeadOnUnwind)))
            m_memory.abandon(arguments[index][0]);
}

void Interpreter::passByValue(Frame& frame, const Argument& parameter, Value& argument) {
    Type* type = parameter.getParamByValType();
    const std::uint64_t size = m_prepared.shapes().allocSize(type);
    const Align alignment =
        parameter.getParamAlign().value_or(m_prepared.shapes().layout().getABITypeAlign(type));
    if (m_choices.isSource() && argument[0].origin.object >= firstInput &&
        argument[0].origin.object < firstLocal && !m_memory.evaluator().isAligned(argument[0], alignment))
        undefined(Message::tr("a byval argument is misaligned"));
    const Scalar copy = m_memory.allocate(Object::Kind::Stack, size, alignment, argument[0].width());
    m_memory.copy(copy, argument[0], size, true);
    frame.locals.push_back(copy.origin.object);
    argument = {copy};
}

Value Interpreter::execute(Frame& frame) {
    for (unsigned index = 0;;) {
        Step& step = frame.code.steps[index];
        m_fuel.burn(1);
        switch (step.instruction->getOpcode()) {
        case Instruction::Ret:
            return step.operands.empty() ? Value() : forwarded(step, operand(frame, step, 0));
        case Instruction::Unreachable:
            undefined(Message::tr("unreachable is reached"));
        case Instruction::Br:
        case Instruction::Switch:
            if (step.closesLoopThatMustProgress)
                m_idleBranchesAtLatch = m_idleBranches;
            index = enter(frame, step.blocks[successor(frame, step)]);
            break;
        case Instruction::Invoke:
            index = callGuarded(frame, index);
            break;
        case Instruction::Resume:
            resume(frame, step);
        default:
            frame.slots[index++] = perform(frame, step);
        }
    }
}

Value Interpreter::forwarded(const Step& step, Value value) {
    if (step.operation.fastMath.any())
        for (Scalar& scalar : value)
            scalar = applyFastMath(step.operation, scalar, m_choices);
    return value;
}

unsigned Interpreter::successor(Frame& frame, Step& step) {
    const auto* choice = dyn_cast<SwitchInst>(step.instruction);
    if (!choice && step.blocks.size() == 1)
        return 0;
    const Scalar& condition = operand(frame, step, 0).front();
    if (m_choices.isSource() && condition.state == State::Defined && condition.isOpen())
        return m_choices.pick(static_cast<unsigned>(step.blocks.size()));
    const APInt& bits = exactBits(condition, Message::tr("a branch condition"));
    unsigned way = choice || bits.isOne() ? 0 : 1;
    if (choice)
        for (const auto& label : choice->cases())
            if (label.getCaseValue()->getValue() == bits)
                way = label.getSuccessorIndex();
    noteDecision(step, way);
    return way;
}

unsigned Interpreter::enter(Frame& frame, unsigned block) {
    SmallVector<Value, 4> incoming;
    for (Step* phi = &frame.code.steps[block]; isa<PHINode>(phi->instruction); ++phi) {
        const auto edge = llvm::find(phi->blocks, frame.block) - phi->blocks.begin();
        incoming.push_back(forwarded(*phi, operand(frame, *phi, edge)));
        m_fuel.burn(incoming.back().size());
    }
    frame.block = block;
    bool changed = false;
    for (Value& value : incoming) {
        Value& slot = frame.slots[block++];
        changed = changed || slot != value;
        slot = std::move(value);
    }
    noteProgress(frame, changed);
    return block;
}

void Interpreter::noteProgress(const Frame& frame, bool changed) {
    if (changed || std::exchange(m_choicesMade, m_choices.made()) != m_choices.made())
        m_idleBranches = 0;
    // By now some block has been entered twice with every phi and all memory the same.
    if (++m_idleBranches <= 2 * frame.code.steps.size())
        return;
    // A source may be stuck in a loop within such a loop. A target has to be seen going round it.
    const bool circles = m_idleBranchesAtLatch >= frame.code.steps.size();
    if (m_promises.progresses || (frame.code.hasLoopThatMustProgress && (circles || !m_choices.isTarget())))
        undefined(Message::tr("a loop that must make progress runs forever"));
    throw Halt{Ending::Diverged, {}};
}

Value Interpreter::perform(Frame& frame, Step& step) {
    if (m_promises.doesNotSynchronize && synchronizes(*step.instruction))
        undefined(Message::tr("a nosync function synchronizes"));
    switch (step.instruction->getOpcode()) {
    case Instruction::Alloca:
        return allocate(frame, step);
    case Instruction::Load:
    case Instruction::Store:
        return access(frame, step);
    case Instruction::AtomicRMW:
    case Instruction::AtomicCmpXchg:
        return exchange(frame, step);
    case Instruction::Fence:
        m_idleBranches = 0;
        return {};
    case Instruction::Call:
        return call(frame, step);
    case Instruction::VAArg:
        return nextArgument(frame, step);
    case Instruction::LandingPad:
        return frame.caught;
    case Instruction::IndirectBr:
    case Instruction::CallBr:
        unsupported(step.operation);
    default:
        return compute(frame, step);
    }
}

Value Interpreter::compute(Frame& frame, Step& step) {
    SmallVector<const Value*, 4> arguments;
    for (std::size_t index = 0; index < step.operands.size(); ++index)
        arguments.push_back(&operand(frame, step, index));
    // Whatever one fixed value is, these give the same when both operands are that value.
    Value closed;
    if ((step.operation.opcode == Instruction::Sub || step.operation.opcode == Instruction::Xor ||
         step.operation.opcode == Instruction::ICmp) &&
        arguments[0] == arguments[1] && !step.operation.sameSign) {
        closed = *arguments[0];
        for (Scalar& scalar : closed)
            if (scalar.state == State::Defined)
                scalar.open.clearAllBits();
        arguments = {&closed, &closed};
    }
    Value value = m_memory.evaluator().evaluate(*step.instruction, step.operation, shape(step), arguments);
    m_fuel.burn(value.size() * (step.operation.operandFormat ? 3 : 1) - !value.empty());
    if (isa<CmpInst>(step.instruction)) {
        noteDecision(step, value[0].isPoison() ? 2 : value[0].bits.isOne());
        constexpr std::size_t maxComparisons = 24;
        if (!step.operation.operandFormat && m_feedback.comparisons.size() < maxComparisons)
            m_feedback.comparisons.emplace_back(arguments[0]->front().bits, arguments[1]->front().bits);
    }
    return value;
}

const Value& Interpreter::operand(const Frame& frame, Step& step, std::size_t index) {
    Operand& operand = step.operands[index];
    if (operand.slot >= 0)
        return frame.slots[operand.slot];
    if (!operand.constant)
        operand.constant = &m_prepared.constant(*operand.value);
    return *operand.constant;
}

const Shape& Interpreter::shape(Step& step) {
    if (!step.shape)
        step.shape = &m_prepared.shapes().of(step.instruction->getType());
    return *step.shape;
}

const Shape& Interpreter::shapeOfOperand(const Step& step, std::size_t index) {
    return m_prepared.shapes().of(step.operands[index].value->getType());
}

void Interpreter::noteDecision(const Step& step, unsigned way) {
    m_feedback.decisions.set(mix(step.id * 2 + m_choices.isTarget(), way) % m_feedback.decisions.size());
}

} // namespace culprit::interpreter
