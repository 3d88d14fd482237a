#pragma once

#include <QWidget>

class QComboBox;
class QLineEdit;
class QPushButton;
class QSpinBox;

namespace culprit {

class Draft;

/// The options of the next search, which few searches need.
class OptionsBar : public QWidget {
    Q_OBJECT

public:
    explicit OptionsBar(Draft& draft);

    /// How many are not at their defaults.
    static qsizetype changedCount(const Draft& draft);

signals:
    void toolchainRequested();

private:
    void fillChoices();
    void edit();
    void refresh();

    Draft& m_draft;
    QComboBox* m_tool;
    QComboBox* m_method;
    QComboBox* m_oracle;
    QLineEdit* m_script;
    QSpinBox* m_seed;
    QSpinBox* m_budget;
    QPushButton* m_toolchain;
    bool m_isRefreshing = false;
};

} // namespace culprit
