#pragma once

namespace culprit::runner {

/// Prints every probe's place, in the form that `protocol::listProbesFlag` describes.
void listProbes();

} // namespace culprit::runner
