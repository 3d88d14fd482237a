#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

class QComboBox;
class QLineEdit;
class QSplitter;
class QToolButton;

namespace culprit {

/// A widget or a layout with its share of the spare room, or else a `spacer` or a `spring`.
struct BoxPart {
    BoxPart(QWidget* widget, int stretch = 0);
    BoxPart(QLayout* layout, int stretch = 0);
    explicit BoxPart(std::function<void(QBoxLayout*)> add) : addTo(std::move(add)) {}

    std::function<void(QBoxLayout*)> addTo;
};
BoxPart spacer(int size);
BoxPart spring(int stretch = 0);

/// What is -1 is left to the style.
struct BoxStyle {
    QMargins margins{-1, -1, -1, -1};
    int spacing = -1;
};
constexpr QMargins noMargins;
constexpr QMargins pageMargins(24, 16, 24, 12);

/// The parts side by side, or one below the other. Tab visits them in this order.
QBoxLayout* hbox(std::initializer_list<BoxPart> parts, const BoxStyle& style = {});
QBoxLayout* vbox(std::initializer_list<BoxPart> parts, const BoxStyle& style = {});
QWidget* widgetWith(QLayout* layout);

QString withoutMnemonic(QString text);
QFont boldFont(QFont font = {});

/// Larger than ordinary text, for the top of a page.
QLabel* pageTitle(const QString& text);
/// Its mnemonic moves the focus to `body`, which also takes it as its accessible name.
QLabel* sectionTitle(const QString& text, QWidget* body = nullptr);
/// Wraps, and is never taken for markup.
QLabel* paragraph(const QString& objectName, const QString& text = {});
/// Hides the label while it has nothing to say.
void showText(QLabel* label, const QString& text);

QPushButton* pushButton(const QString& objectName, const QString& text, QObject* receiver,
                        const std::function<void()>& act);
QToolButton* flatButton(const QString& text, QObject* receiver, const std::function<void()>& act);
QComboBox* comboBox(const QString& objectName, const QString& accessibleName, const QStringList& items = {});

/// A label that never takes its text for markup, and never widens the window to fit it.
QLabel* plainLabel(const QString& objectName, Qt::Alignment alignment = Qt::AlignLeft);

/// Shows `text` in place of the action's own, which is in the tool tip with its keys.
QToolButton* commandButton(QAction* action, const QString& text);

/// A field that Escape empties, and that `hint` names.
QLineEdit* searchField(const QString& objectName, const QString& hint);

QSplitter* split(Qt::Orientation orientation, QWidget* first, QWidget* second, int firstPercent);

/// Asks before something that is costly or cannot be undone. The default answer is to cancel.
void confirm(QWidget* parent, const QString& question, const QString& verb, const std::function<void()>& act);

} // namespace culprit
