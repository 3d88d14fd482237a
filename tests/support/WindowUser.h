#pragma once

#include "core/input/Examples.h"
#include "ui/session/Settings.h"
#include "ui/window/MainWindow.h"

#include <QAbstractButton>
#include <QAction>
#include <QDropEvent>
#include <QLabel>
#include <QMimeData>
#include <QSignalSpy>
#include <QSpinBox>
#include <QTemporaryDir>
#include <QTest>
#include <QTextBrowser>

namespace culprit {

/// Works the main window as somebody would, in a home of its own.
class WindowUser : public QObject {
protected:
    static constexpr int patience = 200'000;

    WindowUser() {
        for (const char* variable : {"XDG_DATA_HOME", "XDG_CONFIG_HOME"})
            qputenv(variable, QFile::encodeName(m_home.path()));
    }

    /// After closing the one there is.
    [[nodiscard]] bool openWindow() {
        closeWindow();
        m_window = std::make_unique<MainWindow>();
        m_window->resize(1366, 700);
        // So that a slow machine does not cut a search short.
        find<QSpinBox>("budget")->setValue(120);
        m_window->show();
        return activate();
    }

    void closeWindow() {
        if (m_window)
            m_window->close();
        m_window.reset();
    }

    void forgetWindow() {
        closeWindow();
        userSettings().clear();
    }

    /// Without a window manager, nothing gives the keyboard back after a dialog.
    [[nodiscard]] bool activate() {
        m_window->activateWindow();
        return QTest::qWaitForWindowActive(m_window.get());
    }

    template <typename Widget>
    Widget* find(const QString& name = {}) {
        return m_window->findChild<Widget*>(name);
    }

    /// A dock behind another counts as visible, but lies outside the window.
    static bool isInSight(const QWidget* widget) { return widget && !widget->visibleRegion().isEmpty(); }

    /// Empty unless the user can see it.
    QString shownText(const QString& name) {
        if (const auto* view = find<QTextBrowser>(name); isInSight(view))
            return view->toPlainText();
        const auto* label = find<QLabel>(name);
        return isInSight(label) ? label->text() : QString();
    }

    void click(const QString& name) {
        auto* button = find<QAbstractButton>(name);
        QVERIFY2(button && button->isVisible() && button->isEnabled(), qPrintable(name));
        QTest::mouseClick(button, Qt::LeftButton);
    }

    void choose(const QString& action) {
        find<QAction>(action)->trigger();
        QCoreApplication::processEvents();
    }

    void press(QKeyCombination keys) { QTest::keySequence(m_window.get(), keys); }

    void drop(const QString& path) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        const QPoint place = m_window->rect().center();
        QDragEnterEvent enter(place, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent release(place, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(m_window->windowHandle(), &enter);
        QCoreApplication::sendEvent(m_window->windowHandle(), &release);
    }

    const Session& session() { return m_window->session(); }
    const Snapshot& snapshot() { return session().snapshot(); }

    [[nodiscard]] bool finishes() {
        const bool ended = QTest::qWaitFor([this] { return !session().isBusy(); }, patience);
        QCoreApplication::processEvents();
        return ended;
    }

    /// Opens a file of one investigation.
    [[nodiscard]] bool reopens(const QString& path) {
        const QSignalSpy changes(&session(), &Session::changed);
        drop(path);
        return QTest::qWaitFor([&] { return !changes.isEmpty() && session().storePath() == path; }, 20'000) &&
               finishes();
    }

    QTemporaryDir m_home;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace culprit
