#pragma once

#include "app/cli/Commands.h"

namespace culprit::cli {

/// The actions of `culprit toolchain` that concern a bug and its fix.
CommandFunction whichCommand, editCommand, checkFixCommand, patchCommand, dropCommand;

} // namespace culprit::cli
