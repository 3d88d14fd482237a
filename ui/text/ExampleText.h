#pragma once

#include "core/input/Examples.h"

namespace culprit {

/// With its title and description in the window's language.
Example translated(Example example);

} // namespace culprit
