#include "app/cli/Commands.h"
#include "app/cli/Summary.h"
#include "core/store/Store.h"
#include "core/support/Error.h"

namespace culprit::cli {
namespace {

/// Only the default store springs into being when it is read.
Store existingStore(const Options& options) {
    if (options.has("db") && !QFile::exists(options.storePath()))
        throw InputError(QString("There is no database %1.").arg(options.storePath()));
    return Store(options.storePath());
}

} // namespace

ExitStatus listCommand(const QStringList& arguments, const std::stop_token& /*stop*/) {
    const Options options("list", "", "Lists saved investigations.", {storeOption}, arguments);
    std::ignore = options.positionals(0);
    QString text;
    for (const Store::Entry& entry : existingStore(options).entries())
        text += QString("%1  %2  %3  %4\n")
                    .arg(QString::number(entry.id).rightJustified(4),
                         entry.finished.toString("yyyy-MM-dd HH:mm"), entry.input, entry.message);
    print(text);
    return ExitStatus::Done;
}

ExitStatus showCommand(const QStringList& arguments, const std::stop_token& /*stop*/) {
    const Options options("show", "ID", "Prints a saved investigation.", {storeOption, jsonOption},
                          arguments);
    bool valid = false;
    const qint64 id = options.positionals(1).front().toLongLong(&valid);
    if (!valid)
        throw InputError("ID is a number from `culprit list`.");
    printInvestigation(existingStore(options).result(id), options.has("json"));
    return ExitStatus::Done;
}

} // namespace culprit::cli
