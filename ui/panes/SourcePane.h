#pragma once

#include "ui/widgets/Pane.h"

namespace culprit {

class HeatLegend;
class Selection;
class Session;
class SourceView;

/// LLVM's source, with the ranking's heat on its lines.
class SourcePane : public Pane {
    Q_OBJECT

public:
    SourcePane(const Session& session, const Selection& selection);

private:
    void open(const QString& path, int line);
    void showNothing(const QString& reason);
    void refresh();
    void showHeat();

    const Session& m_session;
    SourceView* m_view;
    QLabel* m_caption;
    HeatLegend* m_legend;
    /// The file on show; empty if there is none.
    QString m_path;
};

} // namespace culprit
