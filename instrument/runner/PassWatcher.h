#pragma once

#include <llvm/IR/PassInstrumentation.h>

namespace llvm {
class Function;
class Module;
} // namespace llvm

namespace culprit::runner {

/// Follows pass invocations: numbers them, opens and closes the scope, and verifies what each one changed.
class PassWatcher {
public:
    PassWatcher();

    void attach(llvm::PassInstrumentationCallbacks& callbacks);

private:
    void before(llvm::StringRef className, const llvm::Any& unit);
    bool isSkipped(llvm::StringRef className, const llvm::Any& unit);
    void start(const llvm::Module& module);
    void after(llvm::StringRef className, const llvm::Any* unit, bool changed);
    llvm::StringRef nameOf(llvm::StringRef className);

    /// Filled before the fork, because that takes longer than many a run. It lacks the targets' passes.
    llvm::PassInstrumentationCallbacks m_commonNames;
    llvm::PassInstrumentationCallbacks* m_callbacks = nullptr;
    const llvm::Module* m_module = nullptr;
    /// The function of the latest invocation, if it has one.
    const llvm::Function* m_function = nullptr;
    bool m_inScope = false;
};

} // namespace culprit::runner
