#pragma once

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
    explicit Navigation(std::function<QWidget*(Page)> make);

    static QString titleOf(Page page);

    QWidget* widget(Page page);
    /// Shows the page, and gives it the keyboard.
    QWidget* go(Page page);
    [[nodiscard]] Page current() const { return m_current; }
    [[nodiscard]] QAction* action(Page page) const;
    /// Above whichever page is shown.
    void say(const QString& message);

    /// What the page is doing in the background; empty once it is idle.
    void setActivity(Page page, const QString& activity);
    void setBusy(Page page, bool busy);
    /// Makes the pages again, in today's language, except those that would lose work.
    void retranslate();

signals:
    void pageChanged(culprit::Page page);
    /// Of all the pages together.
    void activityChanged(const QString& activity);

private:
    void nameButtons();

    std::function<QWidget*(Page)> m_make;
    QMap<Page, PageButton*> m_buttons;
    QMap<Page, QWidget*> m_widgets;
    /// Of every page that has ever had one.
    QMap<Page, QString> m_activities;
    Page m_current = Page::Start;
    MessageBar* m_message;
    QStackedWidget* m_stack;
};

} // namespace culprit
