#pragma once

#include "core/input/Examples.h"
#include "core/store/Store.h"
#include "core/store/StoreReference.h"
#include "core/toolchain/ToolchainSpec.h"
#include "ui/work/JobQueue.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;

namespace culprit {

/// What the window shows before a search: a box for a report, the examples and the saved investigations.
class StartPage : public QWidget {
    Q_OBJECT

public:
    explicit StartPage(const QString& storePath = Store::defaultPath());

    /// The one that a search would use. The page says so if it has yet to be built.
    void setToolchain(const ToolchainSpec& spec);

signals:
    void reportEntered(const QString& text);
    void fileWanted();
    void folderWanted();
    void recordingChosen(const QString& example);
    void exampleChosen(const culprit::Example& example);
    void openRequested(const QString& storePath, qint64 id);
    void compareRequested(const culprit::StoreReference& first, const culprit::StoreReference& second);
    void tourRequested();
    void toolchainRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* workColumn(const QString& storePath);
    QWidget* learningColumn();
    QWidget* setUpHint();
    void checkToolchain();

    ToolchainSpec m_toolchain;
    QPlainTextEdit* m_report;
    QLabel* m_setUpText;
    QWidget* m_setUpHint;
    JobQueue m_jobs;
};

} // namespace culprit
