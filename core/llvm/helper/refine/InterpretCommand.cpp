// Request: {"ir"}. Reply: {"outcome": "defined" | "undefined" | "unsupported", "reason"}.
#include "core/llvm/helper/Commands.h"
#include "core/llvm/helper/ModuleText.h"
#include "core/llvm/helper/refine/Interpreter.h"

namespace culprit::helper {

using namespace refinement;

namespace {

constexpr std::uint64_t stepLimit = 20'000'000;

/// `argc`, `argv` and `envp` of a program started with an empty name and no environment.
std::vector<Value> mainArguments(const llvm::Function& main, Program& program, Memory& memory) {
    std::vector<Value> arguments;
    for (const llvm::Argument& parameter : main.args()) {
        const Shape& shape = program.shapes().of(parameter.getType());
        if (!(parameter.getArgNo() == 0 ? shape.type->isIntegerTy() : shape.type->isPointerTy()))
            unsupported("a main with unusual parameters");
        const unsigned width = shape.lanes[0].width;
        const auto zeros = [&] {
            const Scalar pointer =
                memory.allocate(Object::Kind::Stack, 2 * shape.storeSize, llvm::Align(16), width);
            memory.fill(pointer, 2 * shape.storeSize, Byte::of(0));
            return pointer;
        };
        arguments.push_back({parameter.getArgNo() == 0 ? Scalar::of(width, 1) : zeros()});
        if (parameter.getArgNo() == 1)
            memory.store(arguments.back()[0], {zeros()}, shape, {});
    }
    return arguments;
}

Outcome runProgram(const llvm::Module& module) {
    try {
        const llvm::Function* main = module.getFunction("main");
        if (!main || main->isDeclaration())
            unsupported("a program without a main");
        if (module.getNamedGlobal("llvm.global_ctors") || module.getNamedGlobal("llvm.global_dtors"))
            unsupported("a global constructor or destructor");
        Program program({module, module}, Role::WholeProgram, 1);
        const Input input;
        World world(input, nullptr, program.globals());
        Choices choices(Role::WholeProgram);
        Feedback feedback;
        Interpreter interpreter(program, world, choices, stepLimit, feedback);
        const Outcome outcome = interpreter.run(*main, mainArguments(*main, program, interpreter.memory()));
        for (const Scalar& status : outcome.result.value)
            exactBits(status, "the exit status");
        return {.ending = outcome.ending, .reason = outcome.reason};
    } catch (Halt& halt) {
        return {.ending = halt.ending, .reason = std::move(halt.reason)};
    }
}

} // namespace

llvm::json::Object interpret(const llvm::json::Object& request) {
    llvm::LLVMContext context;
    const Outcome outcome = runProgram(*parseModule(request, "ir", context));
    const auto reply = [](const char* kind, const std::string& reason) {
        return llvm::json::Object{{"outcome", kind}, {"reason", llvm::json::fixUTF8(reason)}};
    };
    switch (outcome.ending) {
    case Ending::Returned:
    case Ending::Exited:
        return reply("defined", "");
    case Ending::Undefined:
        return reply("undefined", outcome.reason);
    case Ending::Unsupported:
        return reply("unsupported", "the interpreter does not model " + outcome.reason);
    default:
        return reply("unsupported", "the program runs too long to interpret");
    }
}

} // namespace culprit::helper
