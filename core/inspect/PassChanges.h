#pragma once

#include <QStringList>

#include <vector>

namespace culprit {

struct PassChange {
    enum class Kind { Kept, Moved, Inserted, Removed };

    /// With its parameters.
    QString name;
    Kind kind = Kind::Kept;
};

/// The passes of text for `-passes=`, without their adaptors. Throws InputError if it is malformed.
QStringList passesIn(const QString& pipeline);

/// The passes of `other` in order, and each removed one where it was. It needs no toolchain.
std::vector<PassChange> passChanges(const QStringList& failing, const QStringList& other);

} // namespace culprit
