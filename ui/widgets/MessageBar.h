#pragma once

#include <QWidget>

class QLabel;
class QToolButton;

namespace culprit {

/// A message that does not interrupt. It takes no room until there is one, and stays until it is dismissed.
class MessageBar : public QWidget {
    Q_OBJECT

public:
    explicit MessageBar(const QString& objectName);

    void say(const QString& message) { offer(message, nullptr); }
    void offer(const QString& message, QAction* action);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* m_text;
    QToolButton* m_act;
};

} // namespace culprit
