#pragma once

#include "ui/models/Subject.h"

#include <QObject>

namespace culprit {

class Session;

/// What the user is looking at. Panes talk through it, and so need not know each other. Until the user
/// chooses, it follows the best line of the best function that is not ruled out.
class Selection : public QObject {
    Q_OBJECT

public:
    explicit Selection(const Session& session);

    /// Without a path while there is no ranking.
    [[nodiscard]] const Subject& subject() const { return m_subject; }
    /// The subject's latest figures.
    [[nodiscard]] const std::optional<Suspect>& suspect() const { return m_suspect; }
    /// The line that the source pane is to show. Without a path if there is none.
    [[nodiscard]] const SourcePlace& place() const { return m_place; }

    /// Also shows its source.
    void choose(const Subject& subject);
    void followTheBest();
    void showSource(const QString& path, int line);

signals:
    /// Any of the above may be new.
    void changed();
    /// The user asked for this line, even if it is the same as before.
    void sourceRequested(const QString& path, int line);
    void noteRequested(const culprit::Subject& subject);
    /// Another investigation is shown, or none.
    void cleared();

private:
    void update();

    const Session& m_session;
    std::optional<Subject> m_chosen;
    std::optional<SourcePlace> m_requestedPlace;
    Subject m_subject;
    std::optional<Suspect> m_suspect;
    SourcePlace m_place;
};

} // namespace culprit
