#pragma once

#include "core/model/SavedInvestigation.h"

namespace culprit {

/// Where an investigation is saved.
struct StoreReference {
    QString storePath;
    /// Unset for the store's latest.
    std::optional<qint64> id;

    bool operator==(const StoreReference&) const = default;
};

/// Throws InputError.
SavedInvestigation load(const StoreReference& reference);

} // namespace culprit
