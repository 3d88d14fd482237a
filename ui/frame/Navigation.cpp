#include "ui/frame/Navigation.h"

#include "ui/frame/PageButton.h"
#include "ui/widgets/MessageBar.h"
#include "ui/widgets/PageParts.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QStackedWidget>

namespace culprit {

Navigation::Navigation() : m_message(new MessageBar("message")), m_stack(new QStackedWidget) {
    QBoxLayout* buttons = vbox({}, {QMargins(4, 6, 4, 6), 2});
    QWidget* rail = widgetWith(buttons);
    rail->setBackgroundRole(QPalette::Base);
    rail->setAutoFillBackground(true);
    auto* group = new QActionGroup(this);
    for (const Page page : allPages) {
        auto* choice = new QAction(titleOf(page), group);
        choice->setObjectName(QString("page%1").arg(group->actions().size()));
        choice->setShortcut(Qt::ALT | static_cast<Qt::Key>(Qt::Key_1 + static_cast<int>(page)));
        choice->setToolTip(choice->shortcut().toString(QKeySequence::NativeText));
        choice->setCheckable(true);
        connect(choice, &QAction::triggered, this, [this, page] { go(page); });
        if (page == Page::Toolchains)
            buttons->addStretch();
        buttons->addWidget(m_buttons[page] = new PageButton(page, choice));
    }

    setLayout(hbox({rail, {vbox({m_message, {m_stack, 1}}), 1}}, {noMargins, 0}));
}

QString Navigation::titleOf(Page page) {
    return QStringList{tr("Start"), tr("Investigation"), tr("Queue"),     tr("Compare"),
                       tr("Teach"), tr("Hunt"),          tr("Toolchains")}[static_cast<int>(page)];
}

QWidget* Navigation::widget(Page page) {
    if (!m_widgets.contains(page))
        m_stack->addWidget(m_widgets[page] = make(page));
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

void Navigation::say(const Message& message) {
    m_message->say(message.translated());
}

void Navigation::setActivity(Page page, const QString& activity) {
    m_activities[page] = activity;
    setBusy(page, !activity.isEmpty());
    emit activityChanged(this->activity());
}

QString Navigation::activity() const {
    QStringList all = m_activities.values();
    all.removeAll(QString());
    return all.join(" · ");
}

void Navigation::setBusy(Page page, bool busy) {
    m_buttons[page]->setBusy(busy);
}

} // namespace culprit
