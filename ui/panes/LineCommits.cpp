#include "ui/panes/LineCommits.h"

#include "core/autosave/InvestigateAndSave.h"
#include "core/inspect/LineHistory.h"
#include "core/toolchain/ToolchainCache.h"

namespace culprit {
namespace {

Spans commitSpans(const std::vector<Commit>& commits) {
    using enum Span::Style;
    Spans spans;
    for (const Commit& commit : commits)
        spans += Spans{{(spans.isEmpty() ? "" : "\n") + commit.hash, Code},
                       {"  " + commit.date + "  " + commit.author + "  ", Muted},
                       {commit.subject}};
    return spans;
}

} // namespace

LineCommits::LineCommits() : TextView("commits", tr("Last commits to the line")) {
    setLineWrapMode(NoWrap);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFixedHeight(3 * fontMetrics().lineSpacing() + 20);
}

void LineCommits::lookUp(const Snapshot& snapshot, const SourcePlace& place, const QString& text) {
    if (!m_hasHistory)
        return;
    setSpans({});
    setPlaceholderText(tr("Asking git about line %1…").arg(place.line));
    m_git.replace(
        [snapshot, place, text](const std::stop_token& stop) {
            const ToolchainCache cache = ToolchainCache::locate(toolchainOf(snapshot));
            return cache.followsEdits()
                       ? std::optional(lastCommits(cache.sourceFile(place.path), place.line, text, stop))
                       : std::nullopt;
        },
        [this, line = place.line](const std::optional<std::vector<Commit>>& commits) {
            m_hasHistory = commits.has_value();
            setPlaceholderText(tr("No commit holds line %1 as it is here.").arg(line));
            if (commits && !commits->empty()) {
                setSpans(commitSpans(*commits));
                show();
            }
        },
        [this](const Message&) { m_hasHistory = false; });
}

void LineCommits::forget() {
    m_git.cancel();
    m_hasHistory = true;
    hide();
}

} // namespace culprit
