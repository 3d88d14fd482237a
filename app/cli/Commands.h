#pragma once

#include "app/cli/Terminal.h"

#include <span>

namespace culprit::cli {

/// Each takes what follows its name, and throws InputError, ToolchainError or Stopped.
using CommandFunction = ExitStatus(const QStringList& arguments, const std::stop_token& stop);
CommandFunction localizeCommand, reduceCommand, exportCommand, pipelineCommand, checkCommand, optCommand,
    toolchainCommand, benchCommand, listCommand, showCommand, continueCommand, deleteCommand, triageCommand,
    compareCommand, huntCommand;

/// The actions of `culprit toolchain` that concern a bug and its fix.
CommandFunction whichCommand, editCommand, checkFixCommand, patchCommand, dropCommand;

struct Subcommand {
    const char* name;
    CommandFunction* run;
    const char* summary;
};

/// For a usage text: each on a line of its own, with a line break before it.
inline QString summariesOf(std::span<const Subcommand> subcommands) {
    QString text;
    for (const Subcommand& subcommand : subcommands)
        text += QString("\n  %1%2").arg(subcommand.name, -12).arg(subcommand.summary);
    return text;
}

} // namespace culprit::cli
