#pragma once

#include "ui/session/LatestTask.h"
#include "ui/widgets/Pane.h"

class QStackedWidget;
class QTabBar;

namespace culprit {

class FindBar;
class IrComparison;
class IrView;
class Selection;
class Session;

/// The input's IR, the reproducer and, for wrong code, what the guilty pass makes of it.
class IrPane : public Pane {
    Q_OBJECT

public:
    IrPane(const Session& session, Selection& selection);

private:
    enum Tab { InputTab, ReproducerTab, ChangeTab };

    void refresh() override;
    void showChange(const QByteArray& before, const QByteArray& after);

    const Session& m_session;
    QTabBar* m_tabs;
    QLabel* m_arguments;
    QStackedWidget* m_pages;
    IrView* m_view;
    IrComparison* m_comparison;
    FindBar* m_findBar;
    bool m_hadChange = false;
    QByteArray m_shown;
    std::pair<QByteArray, QByteArray> m_compared;
    LatestTask m_differ;
};

} // namespace culprit
