#include "ui/frame/Navigation.h"

#include "ui/frame/PageButton.h"
#include "ui/widgets/MessageBar.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QStackedWidget>

namespace culprit {

Navigation::Navigation(std::function<QWidget*(Page)> make)
    : m_make(std::move(make)), m_message(new MessageBar("message")), m_stack(new QStackedWidget) {
    auto* rail = new QWidget;
    rail->setBackgroundRole(QPalette::Base);
    rail->setAutoFillBackground(true);
    auto* buttons = new QVBoxLayout(rail);
    buttons->setContentsMargins(4, 6, 4, 6);
    buttons->setSpacing(2);
    auto* group = new QActionGroup(this);
    for (const Page page : allPages) {
        auto* choice = new QAction(group);
        choice->setObjectName(QString("page%1").arg(group->actions().size()));
        choice->setShortcut(Qt::ALT | static_cast<Qt::Key>(Qt::Key_1 + static_cast<int>(page)));
        choice->setCheckable(true);
        connect(choice, &QAction::triggered, this, [this, page] { go(page); });
        if (page == Page::Toolchains)
            buttons->addStretch();
        buttons->addWidget(m_buttons[page] = new PageButton(page, choice));
    }
    nameButtons();

    auto* column = new QVBoxLayout;
    column->addWidget(m_message);
    column->addWidget(m_stack, 1);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(rail);
    row->addLayout(column, 1);
}

QString Navigation::titleOf(Page page) {
    return QStringList{tr("Start"), tr("Investigation"), tr("Queue"),     tr("Compare"),
                       tr("Teach"), tr("Hunt"),          tr("Toolchains")}[static_cast<int>(page)];
}

QWidget* Navigation::widget(Page page) {
    if (!m_widgets.contains(page)) {
        QWidget* made = m_make(page);
        m_widgets[page] = made;
        m_stack->addWidget(made);
    }
    return m_widgets[page];
}

QWidget* Navigation::go(Page page) {
    QWidget* shown = widget(page);
    m_current = page;
    m_message->hide();
    action(page)->setChecked(true);
    m_stack->setCurrentWidget(shown);
    shown->setFocus();
    emit pageChanged(page);
    return shown;
}

QAction* Navigation::action(Page page) const {
    return m_buttons[page]->defaultAction();
}

void Navigation::say(const QString& message) {
    m_message->say(message);
}

void Navigation::setActivity(Page page, const QString& activity) {
    if (activity.isEmpty() && !m_activities.contains(page))
        return;
    m_activities[page] = activity;
    setBusy(page, !activity.isEmpty());
    QStringList all = m_activities.values();
    all.removeAll(QString());
    emit activityChanged(all.join(" · "));
}

void Navigation::setBusy(Page page, bool busy) {
    m_buttons[page]->setBusy(busy);
}

void Navigation::retranslate() {
    nameButtons();
    auto* message = new MessageBar("message");
    delete layout()->replaceWidget(m_message, message);
    delete std::exchange(m_message, message);

    QStringList kept;
    for (const Page page : allPages) {
        if (m_activities.contains(page))
            kept += titleOf(page);
        else
            delete m_widgets.take(page);
    }
    go(m_current);
    if (!kept.isEmpty())
        say(tr("So that their work is not lost, these pages change language when Culprit is next started: %1")
                .arg(kept.join(", ")));
}

void Navigation::nameButtons() {
    for (const Page page : allPages) {
        action(page)->setText(titleOf(page));
        action(page)->setToolTip(action(page)->shortcut().toString(QKeySequence::NativeText));
    }
}

} // namespace culprit
