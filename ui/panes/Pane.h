#pragma once

#include <QWidget>

class QBoxLayout;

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

    void focusInEvent(QFocusEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void catchUp();

    QBoxLayout* m_header;
    QWidget* m_body = nullptr;
    bool m_stale = true;
};

} // namespace culprit
