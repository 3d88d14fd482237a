#pragma once

#include "core/model/SavedInvestigation.h"

// The store's tables and their versions.
namespace culprit {

class Database;

/// The one that is written today.
inline constexpr int formatVersion = 3;

/// The file's format version, or 0 if it is empty. Throws InputError if it is damaged, is from a newer
/// Culprit or belongs to another program.
int checkedVersion(Database& database);

enum class Tables { InFile, Temporary };

/// Gives a file of an earlier version today's tables. Each investigation of version 1 goes to `keep`, to be
/// put into them. Version 2 has the same tables, but its columns `message` and `cause` have to be written
/// again. Temporary tables leave the file as it is.
void upgrade(Database& database, int version, Tables tables,
             const std::function<void(const SavedInvestigation&, qint64 secondsSinceEpoch)>& keep);

} // namespace culprit
