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

EvidencePane::EvidencePane(const Session& session, Selection& selection)
    : Pane(tr("Why")), m_session(session), m_selection(selection), m_view(new TextView("evidence")) {
    m_view->setPlaceholderText(tr("The evidence against the selected suspect appears here."));
    setBody(m_view);
    connect(m_view, &TextView::sourceRequested, &selection, &Selection::showSource);
    connect(&selection, &Selection::changed, this, &EvidencePane::invalidate);
}

void EvidencePane::refresh() {
    const std::optional<Suspect>& suspect = m_selection.suspect();
    const std::shared_ptr<const Ranking>& ranking = m_session.snapshot().ranking;
    m_view->setSpans(suspect && ranking ? describe(*suspect, *ranking) : Spans());
    if (std::exchange(m_shown, m_selection.subject()) != m_selection.subject())
        m_view->scrollToTop();
}

Spans EvidencePane::describe(const Suspect& suspect, const Ranking& ranking) const {
    const Subject& subject = m_selection.subject();
    Spans spans{{suspect.function.isEmpty() ? suspect.path : suspect.function, Strong},
                {"  "},
                placeSpans({suspect.path, {}, suspect.line}).first()};
    if (subject.isRuledOut(m_session.annotations()))
        spans += Spans{{"\n"}, {tr("You ruled this out."), Moved}};
    if (const QString note = subject.annotationIn(m_session.annotations()).text; !note.isEmpty())
        spans += Spans{{'\n' + tr("Your note:") + ' ', Muted}, {note}};
    if (suspect.tied > 1) {
        const QString tie = subject.line > 0
                                ? tr("One of %1 lines that tie: the evidence does not tell them apart.")
                                : tr("One of %1 that tie: the evidence does not tell them apart.");
        spans += {'\n' + tie.arg(suspect.tied), Muted};
    }
    // A function is explained by its hottest line, which may itself be ranked too low to be explained.
    const Suspect* holder = Subject{subject.path, subject.function}.findIn(ranking);
    const Suspect& explained =
        holder && holder->line == suspect.line && !holder->reasons.isEmpty() ? *holder : suspect;
    for (const QString& reason :
         QStringList(countsText(suspect, ranking)) + translated(explained.reasons.mid(0, 20)))
        spans += Spans{{"\n• ", Bullet}} + proseSpans(reason);
    if (explained.nearest)
        spans += describe(*explained.nearest, suspect.path);
    return spans;
}

Spans EvidencePane::describe(const NearestWitness& witness, const QString& path) {
    Spans spans{{'\n' + tr("Nearest passing run") + '\n', Section}};
    spans += proseSpans(tr("It passes %1.").arg(witness.description.translated())) + diffSpans(witness.diff);
    if (!witness.skippedLines.empty())
        spans += Spans{{'\n' + tr("Lines it skips:")}} + lineLinks(witness.skippedLines, path);
    return spans;
}

} // namespace culprit
