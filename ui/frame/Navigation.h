#pragma once

#include "core/support/Message.h"
#include "ui/frame/Page.h"

#include <QMap>
#include <QWidget>

class QStackedWidget;

namespace culprit {

class MessageBar;
class PageButton;

/// A rail of buttons beside the page that it chooses. A page is made when it is first needed.
class Navigation : public QWidget {
    Q_OBJECT

public:
    Navigation();

    static QString titleOf(Page page);

    QWidget* widget(Page page);
    /// Shows the page, and gives it the keyboard.
    QWidget* go(Page page);
    [[nodiscard]] Page current() const { return m_current; }
    [[nodiscard]] QAction* action(Page page) const;
    /// Above whichever page is shown.
    void say(const Message& message);

    /// What the page is doing in the background; empty once it is idle.
    void setActivity(Page page, const QString& activity);
    void setBusy(Page page, bool busy);
    /// Of all the pages together.
    [[nodiscard]] QString activity() const;

signals:
    void pageChanged(culprit::Page page);
    void activityChanged(const QString& activity);

protected:
    [[nodiscard]] const QMap<Page, QWidget*>& madePages() const { return m_widgets; }

private:
    virtual QWidget* make(Page page) = 0;
    QMap<Page, PageButton*> m_buttons;
    QMap<Page, QWidget*> m_widgets;
    QMap<Page, QString> m_activities;
    Page m_current = Page::Start;
    MessageBar* m_message;
    QStackedWidget* m_stack;
};

} // namespace culprit
