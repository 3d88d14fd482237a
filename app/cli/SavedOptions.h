#pragma once

#include "app/cli/Options.h"
#include "core/store/Store.h"
#include "core/toolchain/Toolchain.h"

namespace culprit::cli {

/// The command line of a command that works on one saved investigation.
class SavedOptions : public Options {
public:
    SavedOptions(const QString& command, const QString& purpose, const QList<QCommandLineOption>& own,
                 const QStringList& arguments);

    [[nodiscard]] qint64 id() const;
    [[nodiscard]] SavedInvestigation investigation() const;
    /// For a command with `rerunOptions`. Throws InputError if the investigation needs `--trust`.
    [[nodiscard]] Toolchain toolchainToRerun(const SavedInvestigation& investigation,
                                             const std::stop_token& stop) const;
};

/// The store that `--db` names, which must exist, or else the default one.
Store existingStore(const Options& options, Store::Access access);

inline const QList<QCommandLineOption> rerunOptions{
    {"toolchain", "The LLVM to use (default: the one it was made with).", "NAME"},
    {"trust", "Use the scripts, files and options that an investigation from --db names."}};

} // namespace culprit::cli
