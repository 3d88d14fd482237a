#pragma once

#include "core/input/Compilation.h"
#include "core/support/Error.h"

// Whatever code takes in can end up in an export, so a stranger's may take in only the system's headers and
// those that the report itself shows.
namespace culprit {

/// The code would read one of the user's files.
class ReadsLocalFiles : public InputError {
public:
    using InputError::InputError;
};

/// Only preprocesses the request's sources, which must be alone in their folder with the report's headers.
/// Throws ReadsLocalFiles, or InputError if that cannot be told.
void refuseLocalHeaders(const Request& request, const Worker& worker);

/// To be called before any code is generated. Throws ReadsLocalFiles.
void refuseAssemblerIncludes(const Compilation& compilation);

} // namespace culprit
