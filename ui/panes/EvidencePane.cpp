#include "ui/panes/EvidencePane.h"

#include "ui/models/Wording.h"
#include "ui/session/Selection.h"
#include "ui/session/Session.h"

namespace culprit {
namespace {

using enum Span::Style;

/// Links such as "12–15, 20" for ascending `lines`.
Spans lineLinks(const std::vector<int>& lines, const QString& path) {
    Spans spans;
    for (auto first = lines.begin(); first != lines.end();) {
        auto last = first;
        while (last + 1 != lines.end() && last[1] == *last + 1)
            ++last;
        const QString text =
            first == last ? QString::number(*first) : QString("%1–%2").arg(*first).arg(*last);
        spans += Spans{{spans.isEmpty() ? " " : ", "}, {.text = text, .path = path, .line = *first}};
        first = last + 1;
    }
    return spans;
}

} // namespace

EvidencePane::EvidencePane(const Session& session, Selection& selection) : Pane(tr("Wh&y")) {
    auto* view = new TextView("evidence", tr("Select a suspect to see the evidence against it."));
    setBody(view);
    connect(view, &TextView::sourceRequested, &selection, &Selection::sourceRequested);
    connect(&selection, &Selection::suspectChanged, view,
            [view, &session](const std::optional<Suspect>& suspect) {
                view->setSpans(suspect ? describe(*suspect, *session.snapshot().ranking) : Spans());
            });
}

Spans EvidencePane::describe(const Suspect& suspect, const Ranking& ranking) {
    Spans spans{{suspect.function.isEmpty() ? suspect.path : suspect.function, Strong}};
    if (suspect.tied > 1)
        spans += {'\n' + tr("One of %1 that tie: the evidence does not tell them apart.").arg(suspect.tied),
                  Muted};
    spans += {'\n' + tr("Line %1 ran in %2 of %3 failing runs and %4 of %5 passing runs.")
                         .arg(suspect.line)
                         .arg(suspect.failingRuns)
                         .arg(ranking.failingRuns)
                         .arg(suspect.passingRuns)
                         .arg(ranking.passingRuns)};
    for (const QString& reason : suspect.reasons)
        spans += {"\n• " + reason};
    if (suspect.nearest)
        spans += describe(*suspect.nearest, suspect.path);
    return spans;
}

Spans EvidencePane::describe(const NearestWitness& witness, const QString& path) {
    Spans spans{{"\n\n" + tr("Nearest passing run"), Strong},
                {'\n' + tr("It passes %1.").arg(witness.description)}};
    spans += diffSpans(witness.diff);
    if (!witness.skippedLines.empty())
        spans += Spans{{'\n' + tr("Lines it skips:")}} + lineLinks(witness.skippedLines, path);
    return spans;
}

} // namespace culprit
