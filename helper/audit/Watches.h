#pragma once

#include "interpreter/Llvm.h"

namespace culprit::helper::auditing {

// Each of these adds checks to a module and keeps its defined behaviour. They write to the Journal: to accuse
// is to record the place of a fault, and an event is a value that is compared between two runs.

class Places;

/// Accuses a division by zero, or an integer that its flags made poison where none may be, and ends the run
/// there. Makes an event of any such poison that it loses sight of.
void watchPoison(Module& module, Places& places);

/// Makes an event of each value from memory or from a call, wherever the program does more with it than copy
/// or mask it. If these depend on what uninitialized memory holds, the program has used such memory.
void watchUses(Module& module);

/// Makes an event of each number that the program gets from an address, and each address that it prints.
void watchAddresses(Module& module);

/// Accuses a read whose type may not alias the type last stored in its bytes.
void watchTypes(Module& module);

/// Accuses an access that breaks the promise of a `noalias` parameter. The variables must be in registers.
void watchRestrictedPointers(Module& module);
void promoteVariables(Module& module);

} // namespace culprit::helper::auditing
