#pragma once

#include <QWidget>

class QLabel;
class QLineEdit;

namespace culprit {

class CodeView;

/// Finds text as it is typed. It is hidden until opened, and Escape hides it again.
class FindBar : public QWidget {
    Q_OBJECT

public:
    explicit FindBar(const QString& fieldName);

    void open(CodeView* view);
    void findNext(bool forward);

protected:
    bool event(QEvent* event) override;

private:
    CodeView* m_view = nullptr;
    QLineEdit* m_field;
    QLabel* m_result;
};

} // namespace culprit
