#pragma once

#include "ui/session/Session.h"

#include <QMainWindow>
#include <QTemporaryDir>

class QLabel;
class QStackedWidget;

namespace culprit {

class RequestBar;
class ToolchainPage;
struct Example;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();

    /// Makes `path` the input, and leaves the search to be started unless it is a report.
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
    QList<QAction*> addResultMenu();
    void search(const Request& request);
    /// For an input that is not a file yet.
    void startText(const QString& fileName, const QString& text, const QStringList& arguments);
    void startReport(const QString& text);
    void correctReading();
    void startExample(const Example& example);
    void chooseFile();
    void refresh();
    [[nodiscard]] QString stateText() const;

    /// Outlives the session, whose threads read it.
    QTemporaryDir m_pasted;
    Session m_session;
    QAction* m_start = nullptr;
    QAction* m_stop = nullptr;
    QAction* m_fix = nullptr;
    QAction* m_correct = nullptr;
    QList<QAction*> m_needReproducer;
    RequestBar* m_requestBar;
    ToolchainPage* m_toolchains;
    QStackedWidget* m_pages;
    QLabel* m_status;
    /// What the results belong to, whatever has been typed since.
    Request m_searched;
};

} // namespace culprit
