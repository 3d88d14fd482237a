#include "core/inspect/PassChanges.h"

#include "core/input/Pipeline.h"
#include "core/support/Alignment.h"

#include <QHash>

namespace culprit {
namespace {

QStringList leavesOf(const std::vector<PipelineElement>& elements) {
    QStringList names;
    for (const PipelineElement& element : elements)
        names += element.children.empty() ? QStringList(element.name) : leavesOf(element.children);
    return names;
}

} // namespace

QStringList passesIn(const QString& pipeline) {
    // It stands for the empty sequence.
    return pipeline == "no-op-module" ? QStringList() : leavesOf(parsePipeline(pipeline));
}

std::vector<PassChange> passChanges(const QStringList& failing, const QStringList& other) {
    using enum PassChange::Kind;

    QHash<QString, int> surplus;
    for (const QString& name : other)
        ++surplus[name];
    for (const QString& name : failing)
        --surplus[name];
    std::vector<PassChange> changes;
    std::size_t home = 0;
    const auto removeUpTo = [&](std::size_t end) {
        for (; home < end; ++home)
            if (int& extra = surplus[failing[home]]; extra < 0) {
                changes.push_back({failing[home], Removed});
                ++extra;
            }
    };
    const auto homes = alignment(other, failing);
    for (qsizetype at = 0; at < other.size(); ++at) {
        const auto nextKept = std::find_if(homes.begin() + at, homes.end(),
                                           [](const auto& place) { return place.has_value(); });
        removeUpTo(nextKept == homes.end() ? failing.size() : **nextKept);
        int& extra = surplus[other[at]];
        changes.push_back({other[at], homes[at] ? Kept : extra > 0 ? Inserted : Moved});
        home += changes.back().kind == Kept ? 1 : 0;
        extra -= changes.back().kind == Inserted ? 1 : 0;
    }
    removeUpTo(failing.size());
    return changes;
}

} // namespace culprit
