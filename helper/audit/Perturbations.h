#pragma once

#include "interpreter/Llvm.h"

namespace culprit::helper::auditing {

/// A change to single instructions of a module.
struct SiteChange {
    StringLiteral name;
    bool (*appliesTo)(const Instruction& instruction);
    /// `way` is 0 or 1, for a change that can go in two directions.
    void (*apply)(Instruction& site, unsigned way);

    /// Throws std::runtime_error if none has the name.
    static const SiteChange& named(ArrayRef<SiteChange> changes, StringRef name);
    /// In the module's order.
    [[nodiscard]] std::vector<Instruction*> sitesIn(Module& module) const;
};

/// Each takes another of the outcomes that the language allows, as an optimizer might. They leave the site in
/// the module. A program whose behaviour changes under one depends on that freedom.
ArrayRef<SiteChange> perturbations();

/// Each takes a freedom from the optimizer, and leaves the unoptimized program's behaviour as it is.
ArrayRef<SiteChange> restraints();

/// Puts variables at other addresses, in one of three ways.
void changeLayout(Module& module, unsigned way);

} // namespace culprit::helper::auditing
