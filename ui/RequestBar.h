#pragma once

#include "core/investigation/Request.h"

#include <QWidget>

class QComboBox;
class QHBoxLayout;
class QLineEdit;
class QSpinBox;

namespace culprit {

/// The fields of a request.
class RequestBar : public QWidget {
    Q_OBJECT

public:
    /// The actions become buttons beside the fields they belong to.
    RequestBar(const QList<QAction*>& inputActions, const QList<QAction*>& searchActions);

    [[nodiscard]] Request request() const;
    /// Also moves the keyboard's focus to the arguments, which are what is left to fill in.
    void setInput(const QString& path);
    void setArguments(const QStringList& arguments);

signals:
    void inputChanged(const QString& path);
    void submitted();

private:
    void fillChoices();
    static void addField(QHBoxLayout* row, const QString& label, QWidget* field, int stretch = 0);
    static void addButtons(QHBoxLayout* row, const QList<QAction*>& actions);

    QLineEdit* m_input;
    QLineEdit* m_arguments;
    QComboBox* m_method;
    QComboBox* m_oracle;
    QLineEdit* m_script;
    QSpinBox* m_seed;
    QSpinBox* m_budget;
};

} // namespace culprit
