#pragma once

#include "ui/panes/Pane.h"
#include "ui/work/JobQueue.h"

class QLabel;
class QStackedWidget;
class QTabBar;

namespace culprit {

class FindBar;
class IrComparison;
class IrView;
class Session;

/// The input's IR, the reproducer and, for wrong code, what the guilty pass makes of it.
class IrPane : public Pane {
    Q_OBJECT

public:
    IrPane(const Session& session);

private:
    enum Tab { InputTab, ReproducerTab, ChangeTab };

    void followSession();
    void refresh() override;
    void showCommand(const QString& command);
    void showChange(const QByteArray& before, const QByteArray& after);

    const Session& m_session;
    QTabBar* m_tabs;
    QLabel* m_arguments;
    QString m_command;
    QAction* m_copy = nullptr;
    QStackedWidget* m_pages;
    IrView* m_view;
    IrComparison* m_comparison;
    FindBar* m_findBar;
    QByteArray m_shown;
    std::pair<QByteArray, QByteArray> m_compared;
    JobQueue m_differ;
};

} // namespace culprit
