#pragma once

#include "core/hunt/Hunt.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QListWidget;
class QSpinBox;

namespace culprit {

/// The fields of a hunt's request. They start as they were for the last hunt.
class HuntSettings : public QWidget {
    Q_OBJECT

public:
    HuntSettings();

    /// For a new hunt.
    [[nodiscard]] HuntRequest request() const;
    /// Why the request makes no sense, if it does not.
    [[nodiscard]] QString problem() const;

    /// Makes this the last hunt, also for later runs of Culprit.
    static void remember(const HuntRequest& request);
    /// Where the last hunt is kept. Empty if there was none.
    static QString lastFolder();
    /// Puts back what a resumed hunt cannot change: its method and seed.
    void recallIdentity();

private:
    void addSearchFields();
    void addProgramFields();
    void addFocusFields();
    void addOracleFields();
    void addHeading(const QString& text);
    template <typename Field>
    Field* addRow(const char* objectName, const QString& caption, const QString& toolTip);
    void chooseFolder();
    void recall();

    QFormLayout* m_form;
    QComboBox* m_method = nullptr;
    QSpinBox* m_minutes = nullptr;
    QSpinBox* m_seed = nullptr;
    QSpinBox* m_jobs = nullptr;
    QCheckBox* m_regressionTests = nullptr;
    QCheckBox* m_csmith = nullptr;
    QListWidget* m_folders = nullptr;
    QLineEdit* m_passes = nullptr;
    QLineEdit* m_files = nullptr;
    /// In the order of HuntOracle.
    QList<QCheckBox*> m_oracles;
};

} // namespace culprit
