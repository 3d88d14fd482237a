#pragma once

#include "core/rank/Ranking.h"

#include <QObject>

namespace culprit {

/// What the user is looking at. Panes talk through it, and so need not know each other.
class Selection : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

signals:
    /// Another suspect is selected, or none, or the selected one has new figures.
    void suspectChanged(const std::optional<culprit::Suspect>& suspect);
    void sourceRequested(const QString& path, int line);
};

} // namespace culprit
