#pragma once

#include "interpreter/Message.h"

namespace culprit::helper::refinement {

/// An attribute, flag or kind of metadata, in the function or on what it mentions, that the check neither
/// models nor knows to be without meaning. It may allow what looks like a difference. Empty if there is none.
Message unknownConstructIn(const Function& function);

} // namespace culprit::helper::refinement
