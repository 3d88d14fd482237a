#include "app/cli/SavedOptions.h"

#include "app/cli/Terminal.h"
#include "core/autosave/InvestigateAndSave.h"
#include "core/autosave/Trust.h"

namespace culprit::cli {

SavedOptions::SavedOptions(const QString& command, const QString& purpose,
                           const QList<QCommandLineOption>& own, const QStringList& arguments)
    : Options(command, "ID", purpose, own + QList{storeOption}, arguments) {}

qint64 SavedOptions::id() const {
    bool valid = false;
    const qint64 number = positionals(1).front().toLongLong(&valid);
    if (!valid)
        throw InputError(Message::tr("ID is a number from `culprit list`."));
    return number;
}

SavedInvestigation SavedOptions::investigation() const {
    const qint64 number = id();
    return existingStore(*this, Store::Access::Read).load(number);
}

Toolchain SavedOptions::toolchainToRerun(const SavedInvestigation& investigation,
                                         const std::stop_token& stop) const {
    Toolchain toolchain = prepareToolchain(stop, has("toolchain") ? text("toolchain")
                                                                  : toolchainOf(investigation.snapshot).name);
    try {
        if (!has("trust"))
            requireHarmless(storePath(), investigation, toolchain, stop);
    } catch (const Untrusted& error) {
        throw InputError(Message::tr("%1\nIf you trust them, add --trust.").arg(error.message()));
    }
    return toolchain;
}

Store existingStore(const Options& options, Store::Access access) {
    if (options.has("db") && !QFile::exists(options.storePath()))
        throw InputError(Message::tr("There is no database %1.").arg(options.storePath()));
    return {options.storePath(), access};
}

} // namespace culprit::cli
