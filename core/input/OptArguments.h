#pragma once

#include "core/support/Message.h"
#include "core/toolchain/PassCatalog.h"

#include <QStringList>

namespace culprit {

/// A command line for `opt`, sorted by what each argument does.
struct OptArguments {
    /// Text for `-passes=`. Aliases such as `default<O2>` are not expanded.
    QString passes;
    /// The other options that affect compilation, one argument each, as in `-mtriple=x86_64`.
    QStringList options;
    /// Flags such as `-licm`, as typed. `passes` has their translation, but `opt` still runs a few of
    /// them under the legacy pass manager, where they can behave differently.
    QStringList legacyFlags;
    /// Of the options left out, those that make passes run more code, such as `-debug`.
    QStringList diagnostics;
    /// Sentences that tell the user how the arguments were read.
    Messages notes;
};

/// Leaves out options that only concern the output. Throws InputError naming what is wrong.
OptArguments parseOptArguments(const QStringList& arguments, const PassCatalog& catalog);

/// Whether this one argument is a pipeline, a level such as `-O2`, or a legacy flag such as `-licm`.
bool namesPasses(const QString& argument, const PassCatalog& catalog);

/// Whether the option of this name chooses what `opt` prints, writes, shows or verifies.
bool concernsOptOutput(const QString& name);

/// Whether the argument is an IR file or standard input.
bool namesInput(const QString& argument);

/// `passes` for `--passes=gvn`.
QString nameOfOption(const QString& argument);

} // namespace culprit
