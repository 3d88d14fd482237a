#pragma once

#include "interpreter/Object.h"

namespace culprit::interpreter {

/// A module before and after optimization. For a whole program, both are the same module.
struct ModulePair {
    const Module& source;
    const Module& target;
};

/// The global in `other` with the same name or, if it has none, the same place among the unnamed.
const GlobalObject* counterpart(const GlobalObject& global, const Module& other);

/// For a symbol whose definition a target leaves to the linker. What it stands for is only known if the
/// source relies on the same one; a pass that brings in a runtime library or changes an interface knows more
/// than the IR says.
void requireKnownToSource(const GlobalObject& declaration, const Module& source);

/// The objects of the module that `shapes` is for. A global has the same index and address in both modules.
std::vector<Object> layOutGlobals(ModulePair modules, const Module& own, const Shapes& shapes);

} // namespace culprit::interpreter
