// Request: {"ir"}. Reply: {"outcome": "defined" | "undefined" | "unsupported", "reason"}. A defined program
// also has "output", which is Base64 of all that it printed, and "status", which is 134 after `abort`.
#include "helper/Commands.h"
#include "helper/ModuleText.h"
#include "interpreter/Interpreter.h"

#include <llvm/Support/Base64.h>

namespace culprit::helper {

using namespace interpreter;

namespace {

constexpr std::uint64_t stepLimit = 20'000'000;

/// `argc`, `argv` and `envp` of a program started with an empty name and no environment.
std::vector<Value> mainArguments(const Function& main, PreparedModule& prepared, Memory& memory) {
    std::vector<Value> arguments;
    for (const Argument& parameter : main.args()) {
        const Shape& shape = prepared.shapes().of(parameter.getType());
        if (!(parameter.getArgNo() == 0 ? shape.type->isIntegerTy() : shape.type->isPointerTy()))
            unsupported(culprit::Message::tr("a main with unusual parameters"));
        const unsigned width = shape.lanes[0].width;
        const auto zeros = [&] {
            const Scalar pointer =
                memory.allocate(Object::Kind::Stack, 2 * shape.storeSize, Align(16), width);
            memory.fill(pointer, 2 * shape.storeSize, Byte::of(0));
            return pointer;
        };
        arguments.push_back({parameter.getArgNo() == 0 ? Scalar::of(width, 1) : zeros()});
        if (parameter.getArgNo() == 1)
            memory.store(arguments.back()[0], {zeros()}, shape, {});
    }
    return arguments;
}

/// In the order in which they run.
std::vector<const Function*> constructors(const Module& module) {
    const GlobalVariable* list = module.getNamedGlobal("llvm.global_ctors");
    if (!list || !list->hasInitializer())
        return {};
    std::multimap<std::uint64_t, const Function*> byPriority;
    for (const llvm::Value* operand : list->getInitializer()->operand_values()) {
        const auto* entry = cast<Constant>(operand);
        const auto* priority = dyn_cast_or_null<ConstantInt>(entry->getAggregateElement(0U));
        const auto* function = dyn_cast_or_null<Function>(entry->getAggregateElement(1));
        if (!priority || !function || function->isDeclaration() || !function->arg_empty())
            unsupported(Message::tr("an unusual global constructor"));
        byPriority.emplace(priority->getZExtValue(), function);
    }
    const auto functions = make_second_range(byPriority);
    return {functions.begin(), functions.end()};
}

/// Throws Halt unless the program is defined to its end.
json::Object runProgram(const Module& module) {
    const Function* main = module.getFunction("main");
    if (!main || main->isDeclaration())
        unsupported(culprit::Message::tr("a program without a main"));
    if (module.getNamedGlobal("llvm.global_dtors"))
        unsupported(culprit::Message::tr("a global destructor"));
    PreparedModule prepared({module, module}, Role::WholeProgram, 1);
    const Input input;
    ExternalState external(input, nullptr, prepared.globals());
    Choices choices(Role::WholeProgram);
    Feedback feedback;
    Interpreter interpreter(prepared, external, choices, stepLimit, feedback);
    RunEnd end;
    for (const Function* constructor : constructors(module))
        if (end.ending == Ending::Returned)
            end = interpreter.run(*constructor, {});
    if (end.ending == Ending::Returned)
        end = interpreter.run(*main, mainArguments(*main, prepared, interpreter.memory()));
    std::uint8_t status = interpreter.exitStatus();
    for (const Scalar& result : end.result.value)
        status = static_cast<std::uint8_t>(
            *exactBits(result, culprit::Message::tr("the exit status")).getRawData());
    if (end.ending != Ending::Returned && end.ending != Ending::Exited)
        throw Halt{end.ending, end.reason};
    return json::Object{{"outcome", "defined"},
                        {"reason", ""},
                        {"output", encodeBase64(interpreter.output())},
                        {"status", status}};
}

} // namespace

json::Object interpret(const json::Object& request) {
    LLVMContext context;
    try {
        return runProgram(*parseModule(request, "ir", context));
    } catch (const Halt& halt) {
        if (halt.ending == Ending::Undefined)
            return json::Object{{"outcome", "undefined"}, {"reason", halt.reason}};
        return json::Object{
            {"outcome", "unsupported"},
            {"reason", halt.ending == Ending::Unsupported
                           ? culprit::Message::tr("the interpreter does not model %1").arg(halt.reason)
                           : culprit::Message::tr("the program runs too long to interpret")}};
    }
}

} // namespace culprit::helper
