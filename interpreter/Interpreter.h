#pragma once

#include "interpreter/CLibrary.h"
#include "interpreter/Contracts.h"
#include "interpreter/ExternalCalls.h"

#include <bitset>

namespace culprit::interpreter {

/// What the runs of one input reveal about which input to try next.
struct Feedback {
    /// Which comparisons and branches went which way.
    std::bitset<1024> decisions;
    /// Some pairs of integers that were compared.
    SmallVector<std::pair<APInt, APInt>, 0> comparisons;
};

struct RunEnd {
    Ending ending = Ending::Returned;
    Message reason;
    TypedValue result;
};

/// One run of one function, as the LangRef defines it. It uses none of LLVM's folding or analyses.
class Interpreter {
public:
    Interpreter(PreparedModule& prepared, ExternalState& external, Choices& choices, std::uint64_t stepLimit,
                Feedback& feedback);

    /// Throws a Difference as soon as a target departs from the events that it must repeat.
    RunEnd run(const Function& function, std::vector<Value> arguments);

    Memory& memory() { return m_memory; }
    ExternalCalls& externalCalls() { return m_externalCalls; }
    [[nodiscard]] const std::string& output() const { return m_library.output(); }
    [[nodiscard]] std::uint64_t steps() const { return m_fuel.used(); }
    /// Of a whole program that has ended in a call.
    [[nodiscard]] std::uint8_t exitStatus() const { return m_exitStatus; }

private:
    struct Frame {
        PreparedFunction& code;
        std::vector<Value> slots;
        SmallVector<ObjectId, 8> locals;
        /// The first step of the current block.
        unsigned block = 0;
        /// Points to the arguments after the named ones, if the function reads them.
        Scalar variableArguments = Scalar::poison(1);
        /// What the latest landing pad was given.
        Value caught;
    };

    // Interpreter.cpp
    Value invoke(const Function& function, const CallBase* call, std::vector<Value> arguments);
    void passByValue(Frame& frame, const Argument& parameter, Value& argument);
    void leave(const Frame& frame, const Function& function, const CallBase* call, ArrayRef<Value> arguments,
               const Value* result);
    Value execute(Frame& frame);
    /// A value that the step only passes on, under its fast-math flags.
    Value forwarded(const Step& step, Value value);
    unsigned successor(Frame& frame, Step& step);
    unsigned enter(Frame& frame, unsigned block);
    void noteProgress(const Frame& frame, bool changed);
    Value perform(Frame& frame, Step& step);
    Value compute(Frame& frame, Step& step);
    const Value& operand(const Frame& frame, Step& step, std::size_t index);
    const Shape& shape(Step& step);
    const Shape& shapeOfOperand(const Step& step, std::size_t index);
    void noteDecision(const Step& step, unsigned way);

    // Accesses.cpp
    Value allocate(Frame& frame, Step& step);
    Value access(Frame& frame, Step& step);
    Value exchange(Frame& frame, Step& step);
    Value accessMasked(Step& step, ArrayRef<Value> arguments);
    void markLifetime(std::uint64_t size, const Scalar& pointer, bool starts);
    Scalar objectSize(const CallBase& call, ArrayRef<Value> arguments, unsigned width);

    // Exceptions.cpp
    /// Returns the next step.
    unsigned callGuarded(Frame& frame, unsigned index);
    [[noreturn]] void resume(Frame& frame, Step& step);
    static Scalar selectorOf(const Scalar& type);

    // VariableArguments.cpp
    Scalar packVariableArguments(const Function& function, const CallBase* call, ArrayRef<Value> arguments);
    void manageList(const Frame& frame, const Step& step, ArrayRef<Value> arguments);
    Value nextArgument(Frame& frame, Step& step);

    // Calls.cpp
    Value call(Frame& frame, Step& step);
    const Function* resolve(Frame& frame, Step& step);
    Value dispatch(Frame& frame, Step& step, const Function* callee, std::vector<Value>& arguments);
    Value callDefined(const CallBase& call, const Function& callee, std::vector<Value> arguments);
    Value callLibrary(Step& step, ArrayRef<Value> arguments);
    Value callIntrinsic(Frame& frame, Step& step, std::vector<Value>& arguments);
    Value callConstrained(Step& step, ArrayRef<Value> arguments);
    bool needsGuess(const CallBase& call, const Function* callee);
    Value callDeclared(Frame& frame, Step& step, const Function* callee, std::vector<Value>& arguments);
    void assume(Frame& frame, Step& step, const Scalar& condition);

    PreparedModule& m_prepared;
    ExternalState& m_external;
    Choices& m_choices;
    Feedback& m_feedback;
    Fuel m_fuel;
    Memory m_memory;
    Contracts m_contracts;
    CLibrary m_library;
    ExternalCalls m_externalCalls;
    Promises m_promises;
    unsigned m_depth = 0;
    std::uint8_t m_exitStatus = 0;
    /// Branches taken since anything changed, and the choices made up to then.
    std::size_t m_idleBranches = 0;
    std::size_t m_choicesMade = 0;
    std::size_t m_idleBranchesAtLatch = 0;
};

} // namespace culprit::interpreter
