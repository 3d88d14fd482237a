#pragma once

#include "interpreter/Globals.h"
#include "interpreter/Operation.h"

#include <llvm/Analysis/TargetLibraryInfo.h>

namespace culprit::interpreter {

struct Operand {
    const llvm::Value* value;
    /// Where a frame keeps it, or -1 for a constant.
    int slot;
    /// Evaluated on first use, so that an unsupported constant only matters if it is reached.
    const Value* constant = nullptr;
};

/// An instruction made ready to run. Its result has the slot of its index in the PreparedFunction.
struct Step {
    const Instruction* instruction;
    /// Unique in the module.
    unsigned id;
    Operation operation;
    /// The C library function that it calls, if any.
    StringRef library;
    SmallVector<Operand, 3> operands;
    /// The first step of each successor, or of each block that a phi comes from.
    SmallVector<unsigned, 2> blocks;
    const Shape* shape = nullptr;
    bool closesLoopThatMustProgress = false;
    /// It calls an intrinsic or a library function that has turned out not to be modelled.
    bool isOpaque = false;
};

/// A function's steps. Its arguments have the slots after them.
struct PreparedFunction {
    std::vector<Step> steps;
    bool hasLoopThatMustProgress = false;
    /// Some access promises, in metadata, what it does not alias.
    bool hasAliasClaims = false;
    bool readsVariableArguments = false;
    bool isRunning = false;
    bool wasEntered = false;
};

/// What all runs of one module share.
class PreparedModule {
public:
    /// `omitsWeakSymbols` makes every `extern_weak` symbol null.
    PreparedModule(ModulePair modules, Role role, unsigned vscale, bool omitsWeakSymbols = false);

    Shapes& shapes() { return m_shapes; }
    [[nodiscard]] bool isBigEndian() const { return m_shapes.layout().isBigEndian(); }
    [[nodiscard]] ArrayRef<Object> globals() const { return m_globals; }

    /// Whether it is a C library function that the optimizer knows.
    bool isLibrary(const Function& function);
    /// Ends a target's run as unsupported if what the function stands for is not known.
    void requireKnown(const Function& callee);
    /// Whether the optimizer left the calls of a declared function alone.
    bool isUntouched(const Function& callee);
    PreparedFunction& code(const Function& function);
    /// The functions that have been run since they were last forgotten, in the module's order.
    [[nodiscard]] std::vector<const Function*> entered() const;
    void forgetEntered();
    const Value& constant(const llvm::Value& value);
    /// A global variable's initializer.
    ArrayRef<Byte> image(ObjectId global);

private:
    void requireKnownCallees(const Function& function);
    Value evaluate(const llvm::Value& value);
    void paint(const Constant& value, MutableArrayRef<Byte> bytes);
    StringRef libraryFunction(const Instruction& instruction);

    ModulePair m_modules;
    Role m_role;
    const Module& m_module;
    Shapes m_shapes;
    std::vector<Object> m_globals;
    DenseMap<const llvm::Value*, ObjectId> m_globalIds;
    std::vector<std::vector<Byte>> m_images;
    std::unordered_map<const llvm::Value*, Value> m_constants;
    std::unordered_map<const Function*, PreparedFunction> m_code;
    DenseMap<const Function*, bool> m_untouched;
    SmallPtrSet<const Function*, 8> m_known;
    /// Only its table of names and prototypes is used.
    std::optional<TargetLibraryInfoImpl> m_library;
    unsigned m_stepCount = 0;
    bool m_omitsWeakSymbols;
};

} // namespace culprit::interpreter
