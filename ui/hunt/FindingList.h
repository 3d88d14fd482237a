#pragma once

#include "core/hunt/Hunt.h"
#include "ui/widgets/ItemView.h"
#include "ui/work/JobQueue.h"

class QLabel;

namespace culprit {

class FindingModel;

/// The table of findings, what else is known of the chosen one, and the ways to its write-up and its
/// investigation in the default store.
class FindingList : public QWidget {
    Q_OBJECT

public:
    FindingList();

    /// `toolchain` is the one that they were made with.
    void setFindings(const std::vector<HuntFinding>& findings, const QString& toolchain);

signals:
    void openRequested(const QString& storePath, qint64 id);

private:
    void setUpTable();
    /// Null if none is chosen.
    [[nodiscard]] const HuntFinding* chosen() const;
    void describeChosen();
    void openChosen();
    void writeUpChosen();

    QString m_toolchain;
    FindingModel* m_model;
    TableView* m_table;
    QLabel* m_details;
    QWidget* m_writeUp;
    QWidget* m_open;
    JobQueue m_jobs;
};

} // namespace culprit
