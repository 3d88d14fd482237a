#pragma once

#include <QWidget>

class QHBoxLayout;
class QLabel;

namespace culprit {

/// A titled part of the window. A mnemonic in the title moves the keyboard's focus to the body.
class Pane : public QWidget {
protected:
    explicit Pane(const QString& title);

    void setBody(QWidget* body);
    /// Goes after the title.
    void addToHeader(QWidget* widget, int stretch = 0);

private:
    QLabel* m_heading;
    QHBoxLayout* m_header;
};

/// A label that never takes its text for markup, and never widens the window to fit it.
QLabel* plainLabel(const QString& objectName, Qt::Alignment alignment = Qt::AlignLeft);

} // namespace culprit
