#pragma once

#include "core/store/SavedInvestigation.h"

// The store's tables and their versions.
namespace culprit {

class Database;

/// The file's format version, or 0 if it is empty. Throws InputError if it is damaged, is from a newer
/// Culprit or belongs to another program.
int checkedVersion(Database& database);

/// Whether the version is the one that is written today.
bool isCurrent(int version);

/// Gives a file of an earlier version today's tables. Each investigation that it held goes to `keep`, to be
/// put into them. Temporary tables leave the file as it is.
enum class Tables { InFile, Temporary };
void upgrade(Database& database, int version, Tables tables,
             const std::function<void(const SavedInvestigation&, qint64 secondsSinceEpoch)>& keep);

} // namespace culprit
