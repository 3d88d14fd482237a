#pragma once

#include "core/toolchain/PassCatalog.h"

#include <vector>

namespace culprit {

/// One occurrence of `function(...)`, `loop-mssa(...)` or the like.
struct Adaptor {
    /// With its parameters, as in `devirt<4>`.
    QString name;
    /// The level of what it holds.
    PassLevel level = PassLevel::Module;
    /// Keeps `function(a),function(b)` apart.
    int occurrence = 0;

    bool operator==(const Adaptor&) const = default;
};

/// A pass and its place in a pipeline.
struct Step {
    /// With its parameters, as in `licm<allowspeculation>`.
    QString name;
    PassLevel level = PassLevel::Module;
    /// Outermost first. Consecutive steps share the adaptors that their paths begin with.
    std::vector<Adaptor> path;
    /// Set for an inserted or moved pass, which runs in its neighbours' adaptors where it fits.
    bool joinsNeighbours = false;

    bool operator==(const Step&) const = default;
};

/// A pipeline as a flat list of passes. Any selection of its steps, in any order, is a valid pipeline.
using Sequence = std::vector<Step>;

/// Reads text for `-passes=` as `opt` would. Throws InputError naming what is wrong.
Sequence parseSequence(const QString& passes, const PassCatalog& catalog);

/// A pass that can be inserted anywhere in a sequence. Throws InputError if it is unknown.
Step insertableStep(const QString& name, const PassCatalog& catalog);

/// Those passes of a bundled list, which has one a line, that the catalog knows.
Sequence insertableSteps(const QString& listPath, const PassCatalog& catalog);

/// Throws InputError for a pass that writes a graph, which a search would do a thousand times.
void refuseGraphPasses(const Sequence& sequence);

/// Text for `-passes=`. An empty sequence gives a pipeline that does nothing.
QString pipelineText(const Sequence& sequence);

} // namespace culprit
