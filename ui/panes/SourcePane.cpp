#include "ui/panes/SourcePane.h"

#include "core/support/Error.h"
#include "core/support/Files.h"
#include "ui/session/Selection.h"
#include "ui/session/Session.h"
#include "ui/widgets/HeatLegend.h"
#include "ui/widgets/SourceView.h"

#include <QLabel>

namespace culprit {

SourcePane::SourcePane(const Session& session, const Selection& selection)
    : Pane(tr("Sour&ce")), m_session(session), m_view(new SourceView), m_caption(plainLabel("sourcePath")),
      m_legend(new HeatLegend) {
    addToHeader(m_caption, 1);
    addToHeader(m_legend);
    setBody(m_view);
    connect(&selection, &Selection::sourceRequested, this, &SourcePane::open);
    connect(&session, &Session::changed, this, &SourcePane::refresh);
}

void SourcePane::open(const QString& path, int line) {
    if (path != m_path) {
        try {
            m_view->setSource(m_session.sourceText(path));
        } catch (const InputError& error) {
            showNothing(error.message());
            return;
        }
        m_path = path;
        m_caption->setText(path);
        showHeat();
    }
    m_view->goToLine(line);
}

void SourcePane::showNothing(const QString& reason) {
    m_path.clear();
    m_view->setSource({});
    m_caption->setText(reason);
}

void SourcePane::refresh() {
    if (m_session.state() == Session::State::Idle)
        showNothing(tr("Select a suspect or a stack frame."));
    showHeat();
}

void SourcePane::showHeat() {
    const std::shared_ptr<const Ranking>& ranking = m_session.snapshot().ranking;
    const bool hasHeat = ranking && !ranking->lines.empty() && !m_path.isEmpty();
    m_legend->setVisible(hasHeat);
    if (!hasHeat) {
        m_view->setHeat({}, 0);
        return;
    }
    std::map<int, double> scores;
    for (const Suspect& suspect : ranking->lines)
        if (suspect.path == m_path)
            scores.emplace(suspect.line, suspect.score);
    m_view->setHeat(scores, ranking->lines.front().score);
    m_legend->setTopScore(ranking->lines.front().score);
}

} // namespace culprit
