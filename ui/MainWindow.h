#pragma once

#include "ui/session/Session.h"

#include <QMainWindow>

class QLabel;
class QStackedWidget;

namespace culprit {

class RequestBar;
struct Example;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();

    /// Makes `path` the input, and leaves the search to be started.
    void open(const QString& path);
    void start(const QString& path, const QStringList& arguments);

    [[nodiscard]] const Session& session() const { return m_session; }

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    QList<QAction*> addFileMenu();
    QList<QAction*> addSearchMenu();
    void startExample(const Example& example);
    void chooseFile();
    void refresh();
    [[nodiscard]] QString stateText() const;

    Session m_session;
    QAction* m_start = nullptr;
    QAction* m_stop = nullptr;
    RequestBar* m_requestBar;
    QStackedWidget* m_pages;
    QLabel* m_status;
    /// The file that the results belong to, whatever has been typed since.
    QString m_searchedName;
};

} // namespace culprit
