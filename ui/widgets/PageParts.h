#pragma once

#include <QLabel>
#include <QPushButton>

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

/// Asks before something that cannot be undone. The default answer is to cancel.
void confirm(QWidget* parent, const QString& question, const QString& verb, const std::function<void()>& act);

} // namespace culprit
