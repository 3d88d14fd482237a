#include "ui/frame/Appearance.h"

#include "core/support/Language.h"
#include "ui/session/Settings.h"

#include <QActionGroup>
#include <QApplication>
#include <QMenu>

namespace culprit {
namespace {

constexpr auto languageKey = "language";
constexpr auto coloursKey = "colours";

QPalette paletteOf(QColor window, QColor base, QColor text, QColor link) {
    QPalette palette(window, window);
    const QColor faint(0x858585);
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::AlternateBase, window);
    palette.setColor(QPalette::Highlight, QColor(0x2a74b8));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, link);
    palette.setColor(QPalette::PlaceholderText, faint);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, faint);
    }
    return palette;
}

void applyColours() {
    const QString choice = userSettings().value(coloursKey).toString();
    // A palette in which nothing is set leaves every colour to the system, also when that changes them.
    QApplication::setPalette(choice == "light"  ? paletteOf(0xefefef, Qt::white, Qt::black, 0x0b4fa3)
                             : choice == "dark" ? paletteOf(0x303236, 0x1e1f22, 0xe6e6e6, 0x9fd0ff)
                                                : QPalette());
}

} // namespace

Appearance::Appearance() {
    applyLanguage();
    if (!userSettings().value(coloursKey).toString().isEmpty())
        applyColours();
}

void Appearance::addMenus(QMenu& parent) {
    // Each language is named in itself, for whoever cannot read the present one.
    addChoices(*parent.addMenu(tr("&Language")), languageKey,
               {{{}, tr("&System")}, {"en", "English"}, {"zh_CN", "简体中文"}}, [this] {
                   applyLanguage();
                   emit languageChanged();
               });
    addChoices(*parent.addMenu(tr("&Colours")), coloursKey,
               {{{}, tr("&System")}, {"light", tr("&Light")}, {"dark", tr("&Dark")}}, applyColours);
}

void Appearance::addChoices(QMenu& menu, const QString& key, const QList<Choice>& choices,
                            const std::function<void()>& apply) {
    auto* group = new QActionGroup(&menu);
    const QString chosen = userSettings().value(key).toString();
    for (const Choice& choice : choices) {
        QAction* action = menu.addAction(choice.text, this, [key, value = choice.value, apply] {
            userSettings().setValue(key, value);
            apply();
        });
        action->setObjectName(key + ':' + choice.value);
        action->setCheckable(true);
        action->setChecked(choice.value == chosen);
        group->addAction(action);
    }
}

void Appearance::applyLanguage() {
    const QString name = userSettings().value(languageKey).toString();
    m_translators = std::make_unique<QObject>();
    useLanguage(name.isEmpty() ? QLocale::system() : QLocale(name), m_translators.get());
}

} // namespace culprit
