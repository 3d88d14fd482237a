#pragma once

#include <llvm/IR/Module.h>

#include <vector>

namespace culprit::helper::auditing {

/// A change to single instructions of a module.
struct SiteChange {
    llvm::StringLiteral name;
    bool (*appliesTo)(const llvm::Instruction& instruction);
    /// `way` is 0 or 1, for a change that can go in two directions.
    void (*apply)(llvm::Instruction& site, unsigned way);

    /// Throws std::runtime_error if none has the name.
    static const SiteChange& named(llvm::ArrayRef<SiteChange> changes, llvm::StringRef name);
    /// In the module's order.
    [[nodiscard]] std::vector<llvm::Instruction*> sitesIn(llvm::Module& module) const;
};

/// Each takes another of the outcomes that the language allows, as an optimizer might. They leave the site in
/// the module. A program whose behaviour changes under one depends on that freedom.
llvm::ArrayRef<SiteChange> perturbations();

/// Each takes a freedom from the optimizer, and leaves the unoptimized program's behaviour as it is.
llvm::ArrayRef<SiteChange> restraints();

/// Puts variables at other addresses, in one of three ways.
void changeLayout(llvm::Module& module, unsigned way);

} // namespace culprit::helper::auditing
