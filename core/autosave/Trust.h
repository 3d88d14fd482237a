#pragma once

#include "core/model/SavedInvestigation.h"
#include "core/support/Error.h"

#include <stop_token>

namespace culprit {

class Toolchain;

/// Running a saved investigation again would use a script, a file or an option that it names. The message
/// lists them.
class Untrusted : public InputError {
public:
    using InputError::InputError;
};

/// Throws Untrusted, unless the investigation is from the user's default store or does nothing but compile
/// its own IR. To be called before any of it is run.
void requireHarmless(const QString& storePath, const SavedInvestigation& investigation,
                     const Toolchain& toolchain, const std::stop_token& stop);

} // namespace culprit
