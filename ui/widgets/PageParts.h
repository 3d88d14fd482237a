#pragma once

#include <QLabel>
#include <QPushButton>

class QLineEdit;
class QSplitter;
class QToolButton;

namespace culprit {

QString withoutMnemonic(QString text);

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
