#include "ui/session/Selection.h"

#include "ui/session/Session.h"

namespace culprit {
namespace {

Subject bestOf(const Ranking& ranking, const std::vector<Annotation>& annotations) {
    const Suspect* function = bestFunction(ranking, annotations);
    if (!function)
        return {};
    const Subject hottest{function->path, function->function, function->line};
    return !hottest.isRuledOut(annotations) && hottest.findIn(ranking)
               ? hottest
               : Subject{function->path, function->function};
}

} // namespace

Selection::Selection(const Session& session) : m_session(session) {
    connect(&session, &Session::changed, this, [this] {
        if (m_session.state() != Session::State::Idle) {
            update();
            return;
        }
        followTheBest();
        emit cleared();
    });
    connect(&session, &Session::annotationsChanged, this, &Selection::update);
    update();
}

void Selection::choose(const Subject& subject) {
    m_chosen = subject;
    m_requestedPlace.reset();
    update();
    emit sourceRequested(m_place.path, m_place.line);
}

void Selection::followTheBest() {
    m_chosen.reset();
    m_requestedPlace.reset();
    update();
}

void Selection::showSource(const QString& path, int line) {
    m_requestedPlace = {.path = path, .line = line};
    update();
    emit sourceRequested(path, line);
}

void Selection::update() {
    m_subject = {};
    m_suspect.reset();
    if (const std::shared_ptr<const Ranking>& ranking = m_session.snapshot().ranking) {
        m_subject =
            m_chosen && m_chosen->findIn(*ranking) ? *m_chosen : bestOf(*ranking, m_session.annotations());
        if (const Suspect* found = m_subject.findIn(*ranking))
            m_suspect = *found;
    }
    const std::optional<Failure>& failure = m_session.snapshot().failure;
    if (m_requestedPlace)
        m_place = *m_requestedPlace;
    else if (m_suspect)
        m_place = {.path = m_suspect->path, .line = m_suspect->line};
    else
        m_place = failure && !failure->stack.empty() && !m_session.snapshot().stockJob
                      ? failure->stack.front()
                      : SourcePlace();
    emit changed();
}

} // namespace culprit
