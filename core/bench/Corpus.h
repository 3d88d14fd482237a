#pragma once

#include "core/model/Ranking.h"
#include "core/model/Request.h"

namespace culprit {

class ProbeMap;

/// A bug whose fix is known.
struct KnownBug {
    QString name;
    QString kind;
    /// Its input, arguments and, if it is seeded, fault.
    Request request;
    QStringList fixedFiles;
    /// Paths and names.
    std::vector<std::pair<QString, QString>> fixedFunctions;

    /// With an empty function, whether the fix changed the file.
    [[nodiscard]] bool isFixedIn(const QString& path, const QString& function) const;
    /// The rank of the best-placed suspect that the fix changed.
    [[nodiscard]] std::optional<int> firstRank(const std::vector<Suspect>& suspects) const;
};

/// One bug for each subfolder that has a `case.json`. Throws InputError.
std::vector<KnownBug> readCorpus(const QString& folder, const ProbeMap& probes);

} // namespace culprit
