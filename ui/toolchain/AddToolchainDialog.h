#pragma once

#include "core/toolchain/Inventory.h"
#include "ui/work/JobQueue.h"

#include <QDialog>

class QComboBox;
class QDialogButtonBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace culprit {

/// Asks what to make a toolchain from, and stays open until that passes the checks.
class AddToolchainDialog : public QDialog {
    Q_OBJECT

public:
    /// `taken` are the names of the toolchains that there are.
    AddToolchainDialog(QStringList taken, QWidget* parent);

    void accept() override;

signals:
    void vetted(const culprit::ToolchainSpec& spec);

private:
    enum Kind { Release, Checkout, Plugin };
    enum class Target { Folder, File, Either };

    QLineEdit* addPathRow(const QString& objectName, const QString& label, Target target);
    void showKind();
    [[nodiscard]] ToolchainWish wish() const;

    QStringList m_taken;
    QFormLayout* m_form;
    QComboBox* m_kind;
    QSpinBox* m_release;
    QLineEdit* m_name;
    QComboBox* m_base;
    QLineEdit* m_source = nullptr;
    QLineEdit* m_llvmConfig = nullptr;
    QLineEdit* m_plugin = nullptr;
    QLabel* m_advice;
    QLabel* m_problem;
    QDialogButtonBox* m_buttons;
    JobQueue m_jobs;
};

} // namespace culprit
