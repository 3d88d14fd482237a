// The Interpreter keeps variable arguments in a row in memory, and a `va_list` points to the next one.
#include "interpreter/Interpreter.h"

namespace culprit::interpreter {

namespace {

/// On x86-64, front ends read the list themselves. It starts with how many registers have been used up.
constexpr std::uint64_t registerCountsSize = 8;
constexpr std::uint64_t allRegistersUsed = 48 | std::uint64_t{176} << 32;
constexpr std::uint64_t sizeWithRegisters = 24;

bool countsRegisters(const Instruction& user, const Scalar& list, Memory& memory) {
    const Triple triple(user.getModule()->getTargetTriple());
    return triple.getArch() == Triple::x86_64 && !triple.isOSWindows() &&
           memory.find(list, sizeWithRegisters);
}

/// Where an argument lies if the row is free from `position`, and where it is free after that.
std::pair<std::uint64_t, std::uint64_t> slotFor(Type* type, std::uint64_t position, const Shapes& shapes) {
    const Align word(PowerOf2Ceil(shapes.layout().getPointerSize()));
    const std::uint64_t start =
        alignTo(position, std::clamp(shapes.layout().getABITypeAlign(type), word, std::max(word, Align(16))));
    return {start, start + alignTo(shapes.allocSize(type), word)};
}

} // namespace

Scalar Interpreter::packVariableArguments(const Function& function, const CallBase* call,
                                          ArrayRef<Value> arguments) {
    Shapes& shapes = m_prepared.shapes();
    const unsigned width = shapes.layout().getPointerSizeInBits();
    if (!call)
        return m_external.variableArguments(width);
    if (const Triple triple(function.getParent()->getTargetTriple());
        triple.getArch() != Triple::x86_64 && triple.getArch() != Triple::UnknownArch)
        m_choices.guess(Message::tr("variable arguments on this target"));
    std::vector<std::uint64_t> starts;
    std::uint64_t end = 0;
    for (auto index = static_cast<unsigned>(function.arg_size()); index < arguments.size(); ++index) {
        if (call->isByValArgument(index))
            unsupported(Message::tr("a byval argument among variable ones"));
        std::tie(starts.emplace_back(), end) = slotFor(call->getArgOperand(index)->getType(), end, shapes);
    }
    Scalar row = m_memory.allocate(Object::Kind::Stack, end, Align(16), width);
    for (const auto& [position, start] : enumerate(starts)) {
        const auto index = static_cast<unsigned>(function.arg_size() + position);
        m_memory.store(advanced(row, start), arguments[index],
                       shapes.of(call->getArgOperand(index)->getType()), {});
    }
    m_memory.seal(row.origin.object);
    return row;
}

void Interpreter::manageList(const Frame& frame, const Step& step, ArrayRef<Value> arguments) {
    LLVMContext& context = step.instruction->getContext();
    const Shape& pointer = m_prepared.shapes().of(PointerType::get(context, 0));
    const Scalar& list = arguments[0][0];
    const bool counts = countsRegisters(*step.instruction, list, m_memory);
    const Scalar cursor = advanced(list, counts ? registerCountsSize : 0);
    if (isa<VACopyInst>(step.instruction)) {
        m_memory.copy(list, arguments[1][0], counts ? sizeWithRegisters : pointer.storeSize, true);
    } else if (isa<VAEndInst>(step.instruction)) {
        if (m_memory.find(cursor, pointer.storeSize))
            m_memory.store(cursor, pointer.poison(), pointer, {});
    } else {
        m_memory.store(cursor, {frame.variableArguments}, pointer, {});
        if (counts)
            m_memory.store(list, {Scalar::of(64, allRegistersUsed)},
                           m_prepared.shapes().of(Type::getInt64Ty(context)), {});
    }
}

Value Interpreter::nextArgument(Frame& frame, Step& step) {
    const Shape& pointer = m_prepared.shapes().of(PointerType::get(step.instruction->getContext(), 0));
    const Scalar& list = operand(frame, step, 0).front();
    const Scalar cursor =
        advanced(list, countsRegisters(*step.instruction, list, m_memory) ? registerCountsSize : 0);
    m_idleBranches = 0;
    m_memory.setAccessor(nullptr);
    const Scalar next = m_memory.load(cursor, pointer, {}).front();
    const std::uint64_t position =
        exactBits(next, Message::tr("a list of variable arguments")).getZExtValue();
    const auto [start, end] = slotFor(step.instruction->getType(), position, m_prepared.shapes());
    m_memory.store(cursor, {advanced(next, end - position)}, pointer, {});
    return m_memory.load(advanced(next, start - position), shape(step), {});
}

} // namespace culprit::interpreter
