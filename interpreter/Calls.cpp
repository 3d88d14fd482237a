// How the Interpreter makes calls.
#include "interpreter/Interpreter.h"

#include "interpreter/ContainerNodes.h"
#include "interpreter/Describe.h"
#include "interpreter/X86Intrinsics.h"

namespace culprit::interpreter {

namespace {

/// LLVM gives such an alloca a place in the frame, which no `stackrestore` takes away.
bool precedesStaticAlloca(const CallBase& call) {
    return std::any_of(call.getIterator(), call.getParent()->end(), [](const Instruction& later) {
        const auto* variable = dyn_cast<AllocaInst>(&later);
        return variable && variable->isStaticAlloca();
    });
}

bool doesNothing(const Step& step) {
    return isa<DbgInfoIntrinsic, NoAliasScopeDeclInst, PseudoProbeInst>(step.instruction) ||
           is_contained<Intrinsic::ID>({Intrinsic::donothing, Intrinsic::prefetch, Intrinsic::sideeffect,
                                        Intrinsic::var_annotation, versions::fakeUse},
                                       step.operation.intrinsic);
}

/// Whether its name or attributes give an unknown function a meaning that is not modelled.
bool isSpecial(const CallBase& call) {
    const Function* callee = call.getCalledFunction();
    const auto hasPrefix = [&](const char* prefix) { return callee->getName().starts_with(prefix); };
    return (callee && (std::ranges::any_of(std::array{"__llvm_", "__kmpc_", "__tgt_", "omp_"}, hasPrefix) ||
                       callee->hasMetadata(LLVMContext::MD_callback))) ||
           call.hasFnAttr("vector-function-abi-variant") || call.hasFnAttr(Attribute::AllocKind) ||
           call.hasFnAttr(Attribute::ReturnsTwice) ||
           (call.hasFnAttr(Attribute::AllocSize) && !call.hasRetAttr(Attribute::NoAlias)) ||
           call.getArgOperandWithAttribute(Attribute::AllocAlign) || call.isInlineAsm();
}

/// Whether the optimizer draws conclusions from a library function's name even where it keeps the call.
bool isAnalysed(const CallBase& call, StringRef name) {
    const auto mentions = [&](const char* part) { return name.contains(part); };
    return !call.isNoBuiltin() && (call.getType()->isFPOrFPVectorTy() ||
                                   std::ranges::any_of(std::array{"alloc", "free", "dup", "mem", "cpy", "cat",
                                                                  "len", "_chk", "_Z", "??"},
                                                       mentions));
}

/// What a call of a defined function lets the optimizer assume that is not modelled.
std::optional<Message> unmodelledAssumption(const CallBase& call, const Function& callee, unsigned vscale) {
    const Function& caller = *call.getFunction();
    if (call.getArgOperandWithAttribute(Attribute::AllocAlign))
        return Message::tr("the attribute allocalign");
    if (caller.nullPointerIsDefined() && !callee.nullPointerIsDefined())
        return Message::tr("null_pointer_is_valid but calls a function without it");
    if (const Attribute range = callee.getFnAttribute(Attribute::VScaleRange);
        range.isValid() &&
        (vscale < range.getVScaleRangeMin() || vscale > range.getVScaleRangeMax().value_or(vscale)))
        return Message::tr("a function with another vscale_range");
    for (const fltSemantics* format : {&APFloat::IEEEsingle(), &APFloat::IEEEdouble()})
        if (const DenormalMode mode = callee.getDenormalMode(*format);
            mode != caller.getDenormalMode(*format).mergeCalleeMode(mode))
            return Message::tr("a function that takes its denormal mode from its caller");
    return std::nullopt;
}

/// A call marked `tail` must leave its caller's variables alone.
void checkTailCall(const CallBase& call, ArrayRef<Value> arguments, ArrayRef<ObjectId> locals) {
    if (!call.isTailCall() || call.doesNotAccessMemory() || call.isLifetimeStartOrEnd())
        return;
    for (unsigned index = 0; index < arguments.size(); ++index)
        if (call.getArgOperand(index)->getType()->isPointerTy() && !call.isByValArgument(index) &&
            !call.doesNotAccessMemory(index) && is_contained(locals, arguments[index][0].origin.object))
            undefined(Message::tr("a tail call is given its caller's variable"));
}

SmallVector<const Value*, 4> addresses(ArrayRef<Value> values) {
    return to_vector<4>(make_pointer_range(values));
}

} // namespace

Value Interpreter::call(Frame& frame, Step& step) {
    const auto& call = cast<CallBase>(*step.instruction);
    if (call.mayWriteToMemory())
        m_idleBranches = 0;
    if (doesNothing(step))
        return {};
    if (call.isMustTailCall() && call.getFunctionType()->isVarArg())
        unsupported(Message::tr("forwarded variable arguments"));
    const Function* callee = resolve(frame, step);
    const AttributeList declared = callee ? callee->getAttributes() : AttributeList();
    std::vector<Value> arguments;
    arguments.reserve(call.arg_size());
    for (unsigned index = 0; index < call.arg_size(); ++index) {
        arguments.push_back(operand(frame, step, index));
        m_contracts.apply(arguments.back(), shapeOfOperand(step, index),
                          call.getAttributes().getParamAttrs(index), declared.getParamAttrs(index));
    }
    checkTailCall(call, arguments, frame.locals);
    m_memory.setAccessor(&call);
    SmallVector<Scalar, 0> dying;
    for (unsigned index = 0; index < call.arg_size() && m_choices.isSource(); ++index)
        if (versions::isDeadOnReturn(call.getAttributes().getParamAttrs(index)) ||
            versions::isDeadOnReturn(declared.getParamAttrs(index)))
            dying.push_back(arguments[index][0]);
    Value value = dispatch(frame, step, callee, arguments);
    for (const Scalar& pointer : dying)
        m_memory.abandon(pointer);
    if (!step.operation.intrinsic && step.library.empty())
        value = forwarded(step, std::move(value));
    m_contracts.applyMetadata(value, call);
    m_contracts.apply(value, shape(step), call.getAttributes().getRetAttrs(), declared.getRetAttrs());
    if (call.doesNotReturn())
        undefined(Message::tr("a noreturn function returns"));
    return value;
}

const Function* Interpreter::resolve(Frame& frame, Step& step) {
    const auto& call = cast<CallBase>(*step.instruction);
    if (call.isInlineAsm())
        return nullptr;
    const auto* callee = dyn_cast<Function>(call.getCalledOperand());
    if (!callee) {
        const Scalar& pointer = operand(frame, step, step.operands.size() - 1).front();
        if (exactBits(pointer, Message::tr("a callee")).isZero())
            undefined(Message::tr("a call through a null pointer"));
        const auto place = m_memory.find(pointer, 0);
        if (!place || m_memory(place->object).kind == Object::Kind::Input) {
            if (call.hasMetadata(LLVMContext::MD_callees) && !m_choices.isTarget())
                undefined(Message::tr("a call to none of its listed callees"));
            return nullptr;
        }
        callee = dyn_cast_or_null<Function>(m_memory(place->object).global);
        if (!callee)
            undefined(Message::tr("a call to something that is not a function"));
    }
    if (callee->getFunctionType() != call.getFunctionType())
        unsupported(Message::tr("a call whose type is not the callee's"));
    if (callee->getCallingConv() != call.getCallingConv() && !callee->isDeclaration())
        undefined(Message::tr("a call with the wrong calling convention"));
    return callee;
}

Value Interpreter::dispatch(Frame& frame, Step& step, const Function* callee, std::vector<Value>& arguments) {
    const auto& call = cast<CallBase>(*step.instruction);
    const bool isDefined = callee && !callee->isDeclaration();
    if (call.hasOperandBundles() && step.operation.intrinsic != Intrinsic::assume) {
        const Message construct =
            Message::tr("the operand bundle %1").arg(call.getOperandBundleAt(0).getTagName());
        if (isDefined)
            unsupported(construct);
        m_choices.guess(construct);
        return callDeclared(frame, step, callee, arguments);
    }
    if (isDefined)
        return callDefined(call, *callee, std::move(arguments));
    if (callee && callee->getName().starts_with("_Z"))
        if (std::optional<Value> value =
                linkNodes(call, callee->getName(), arguments, m_memory, m_prepared.shapes()))
            return std::move(*value);
    const bool isAllocator = callee && call.hasFnAttr(Attribute::AllocKind) && !m_prepared.isLibrary(*callee);
    if (!callee || (!callee->isIntrinsic() && step.library.empty() && !isAllocator))
        return callDeclared(frame, step, callee, arguments);
    if (!step.isOpaque) {
        try {
            if (isAllocator)
                return m_library.callAllocator(call, arguments, shape(step));
            m_choices.setCalleeUntouched(m_choices.isSource() && m_choices.made() > 0 &&
                                         m_prepared.isUntouched(*callee));
            return callee->isIntrinsic() ? callIntrinsic(frame, step, arguments)
                                         : callLibrary(step, arguments);
        } catch (const Halt& halt) {
            if (halt.ending != Ending::Unsupported || m_choices.role() == Role::WholeProgram)
                throw;
            step.isOpaque = true;
        }
    }
    if (callee->isIntrinsic())
        m_choices.guess(Message::verbatim(nameOf(*callee)));
    return callDeclared(frame, step, callee, arguments);
}

Value Interpreter::callDefined(const CallBase& call, const Function& callee, std::vector<Value> arguments) {
    if (m_choices.isSource())
        if (const auto assumption = unmodelledAssumption(call, callee, m_prepared.shapes().vscale()))
            m_choices.guess(*assumption);
    if (!m_choices.isTarget() || !callee.isSpeculatable())
        return invoke(callee, &call, std::move(arguments));
    try {
        return invoke(callee, &call, std::move(arguments));
    } catch (Halt& halt) {
        // The attribute is to blame, even where the source makes no such call.
        if (halt.ending == Ending::Undefined)
            halt.ending = Ending::Unclear;
        throw;
    }
}

Value Interpreter::callIntrinsic(Frame& frame, Step& step, std::vector<Value>& arguments) {
    const auto& call = cast<CallBase>(*step.instruction);
    const Intrinsic::ID intrinsic = step.operation.intrinsic;
    if (isa<ConstrainedFPIntrinsic>(call))
        return callConstrained(step, arguments);
    if (isa<MemIntrinsic>(call) && intrinsic != versions::memsetPattern && !call.isVolatile())
        return m_library.call(Intrinsic::getBaseName(intrinsic).split('.').second, arguments, shape(step));
    switch (intrinsic) {
    case Intrinsic::assume:
        assume(frame, step, arguments[0][0]);
        return {};
    case Intrinsic::lifetime_start:
    case Intrinsic::lifetime_end:
        markLifetime(versions::sizeOfLifetime(call), arguments.back()[0],
                     intrinsic == Intrinsic::lifetime_start);
        return {};
    case Intrinsic::masked_load:
    case Intrinsic::masked_store:
    case Intrinsic::masked_gather:
    case Intrinsic::masked_scatter:
    case Intrinsic::masked_expandload:
    case Intrinsic::masked_compressstore:
        return accessMasked(step, arguments);
    case Intrinsic::trap:
    case Intrinsic::ubsantrap:
        return callDeclared(frame, step, call.getCalledFunction(), arguments);
    case Intrinsic::stacksave:
        // An empty object marks the place, as later objects have higher ids.
        if (!m_choices.isSource() && precedesStaticAlloca(call))
            return shape(step).zero();
        return {m_memory.allocate(Object::Kind::Stack, 0, {}, shape(step).lanes[0].width)};
    case Intrinsic::stackrestore:
        for (const ObjectId mark = arguments[0][0].origin.object;
             mark >= firstLocal && !frame.locals.empty() && frame.locals.back() > mark;)
            m_memory.setAlive(frame.locals.pop_back_val(), false);
        return {};
    case Intrinsic::is_constant:
        return {Scalar::boolean(!m_choices.answersAsTarget() && m_choices.pick(2) == 1)};
    case Intrinsic::objectsize:
        return {objectSize(call, arguments, step.operation.resultWidth)};
    case Intrinsic::eh_typeid_for:
        return {selectorOf(arguments[0][0])};
    case Intrinsic::vastart:
    case Intrinsic::vacopy:
    case Intrinsic::vaend:
        manageList(frame, step, arguments);
        return {};
    case versions::memsetPattern: {
        const Shape& pattern = shapeOfOperand(step, 1);
        for (std::uint64_t index = 0;
             index < exactBits(arguments[2][0], Message::tr("a count")).getLimitedValue(); ++index)
            m_memory.store(advanced(arguments[0][0], index * m_prepared.shapes().allocSize(pattern.type)),
                           arguments[1], pattern, {});
        return {};
    }
    default:
        break;
    }
    // Whatever is left is arithmetic, or unknown.
    if (!intrinsic || !call.doesNotAccessMemory() || isa<VPIntrinsic>(call) ||
        intrinsic == Intrinsic::fptrunc_round ||
        call.getCalledFunction()->getName().starts_with("llvm.matrix."))
        unsupported(Message::verbatim(nameOf(*call.getCalledOperand())));
    m_fuel.burn(2 * shape(step).lanes.size());
    if (call.getCalledFunction()->isTargetIntrinsic())
        return x86Intrinsic(call.getCalledFunction()->getName(), shape(step), arguments, m_choices);
    return m_memory.evaluator().evaluate(call, step.operation, shape(step), addresses(arguments));
}

Value Interpreter::callConstrained(Step& step, ArrayRef<Value> arguments) {
    const auto& call = cast<ConstrainedFPIntrinsic>(*step.instruction);
    Operation operation = step.operation;
    if (const auto stated = call.getRoundingMode()) {
        const RoundingMode current = m_choices.dynamicRounding();
        operation.rounding = *stated == RoundingMode::Dynamic ? current : *stated;
        if (operation.rounding != current && !m_choices.isTarget())
            undefined(Message::tr("the rounding mode is not the one that a call states"));
    }
    return m_memory.evaluator().evaluate(call, operation, shape(step),
                                         addresses(arguments.take_front(call.getNonMetadataArgCount())));
}

Value Interpreter::callLibrary(Step& step, ArrayRef<Value> arguments) {
    const auto& call = cast<CallBase>(*step.instruction);
    const Operation& operation = step.operation;
    if (call.isStrictFP())
        unsupported(Message::tr("a strictfp call"));
    if (operation.math || operation.intrinsic || operation.opcode == Instruction::FRem)
        return m_memory.evaluator().evaluate(call, operation, shape(step), addresses(arguments));
    return m_library.call(step.library, arguments, shape(step), mayReturnNull(call));
}

bool Interpreter::needsGuess(const CallBase& call, const Function* callee) {
    if (isSpecial(call))
        return true;
    if (!callee)
        return false;
    const bool isLibrary = m_prepared.isLibrary(*callee);
    if (isLibrary && isAnalysed(call, callee->getName()))
        return true;
    // An indirect call gains its callee's attributes once it is direct.
    return (isLibrary || (!call.getCalledFunction() && !callee->getAttributes().isEmpty())) &&
           !m_prepared.isUntouched(*callee);
}

Value Interpreter::callDeclared(Frame& frame, Step& step, const Function* callee,
                                std::vector<Value>& arguments) {
    const auto& call = cast<CallBase>(*step.instruction);
    const Callee called(call.isInlineAsm() ? call.getCalledOperand() : callee);
    if (m_choices.role() == Role::WholeProgram) {
        if (!callee ||
            (!callee->isIntrinsic() && !is_contained({"exit", "_exit", "_Exit", "abort"}, callee->getName())))
            unsupported(Message::tr("a call to %1").arg(called.name()));
        constexpr std::uint8_t aborted = 134, trapped = 132;
        m_exitStatus = callee->isIntrinsic() ? trapped : aborted;
        if (!callee->isIntrinsic() && !arguments.empty())
            m_exitStatus = static_cast<std::uint8_t>(
                *exactBits(arguments[0][0], Message::tr("the exit status")).getRawData());
        throw Halt{Ending::Exited, {}};
    }
    if (callee)
        m_prepared.requireKnown(*callee);
    if (needsGuess(call, callee))
        m_choices.guess(called.name());
    std::vector<TypedValue> typed;
    for (const auto& [index, argument] : enumerate(arguments))
        typed.push_back({std::move(argument), &shapeOfOperand(step, index)});
    const auto pass = [&](std::size_t index) {
        typed.push_back({operand(frame, step, index), &shapeOfOperand(step, index)});
    };
    for (std::size_t index = 0; index < call.getNumTotalBundleOperands(); ++index)
        pass(arguments.size() + index);
    if (!callee && !call.isInlineAsm())
        pass(step.operands.size() - 1);
    Promises promises = m_promises;
    promises.doesNotUnwind &= !isa<InvokeInst>(call);
    return m_externalCalls.call(call, called, std::move(typed), shape(step), promises);
}

void Interpreter::assume(Frame& frame, Step& step, const Scalar& condition) {
    if (exactBits(condition, Message::tr("an assumption")).isZero())
        undefined(Message::tr("an assumption is false"));
    for (const CallBase::BundleOpInfo& bundle : cast<CallBase>(step.instruction)->bundle_op_infos()) {
        SmallVector<const Value*, 3> arguments;
        for (unsigned index = bundle.Begin; index < bundle.End; ++index)
            arguments.push_back(&operand(frame, step, index));
        m_contracts.assume(bundle.Tag->getKey(), arguments);
    }
}

} // namespace culprit::interpreter
