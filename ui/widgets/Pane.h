#pragma once

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QLineEdit;
class QToolButton;

namespace culprit {

/// A part of the window, made to be put in a dock. Its title is `windowTitle()`, its commands are
/// `actions()`, and `setFocus()` goes to its body.
class Pane : public QWidget {
protected:
    explicit Pane(const QString& title);

    void setBody(QWidget* body);
    /// A row above the body.
    void addToHeader(QWidget* widget, int stretch = 0);
    void addFooter(QWidget* widget);
    QAction* addCommand(const QString& objectName, const QString& text, const QKeySequence& keys,
                        const std::function<void()>& perform);

    /// Calls `refresh` now if the pane can be seen, and otherwise once it can.
    void invalidate();
    virtual void refresh() {}
    /// Brings the pane's dock to the front, up to date.
    void reveal();

    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void catchUp();

    QHBoxLayout* m_header;
    bool m_stale = true;
};

/// A label that never takes its text for markup, and never widens the window to fit it.
QLabel* plainLabel(const QString& objectName, Qt::Alignment alignment = Qt::AlignLeft);

/// Shows `text` in place of the action's own, which is in the tool tip with its keys.
QToolButton* commandButton(QAction* action, const QString& text);

/// A field that Escape empties, and that `hint` names.
QLineEdit* searchField(const QString& objectName, const QString& hint);

} // namespace culprit
