#pragma once

#include <QWidget>

class QLineEdit;

namespace culprit {

class Draft;

/// The input and the arguments of the next search.
class RequestBar : public QWidget {
    Q_OBJECT

public:
    explicit RequestBar(Draft& draft);

    void focusInput();
    void focusArguments();

signals:
    void submitted();

private:
    void refresh();

    Draft& m_draft;
    QLineEdit* m_input;
    QLineEdit* m_arguments;
};

} // namespace culprit
