#pragma once

#include "core/fix/Presence.h"
#include "core/model/Request.h"
#include "ui/toolchain/ToolchainModel.h"
#include "ui/widgets/ItemView.h"
#include "ui/work/ProgressTask.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace culprit {

class TextView;

/// The work of a ToolchainPage. It outlives the page.
struct ToolchainTasks {
    std::vector<Presence> presences;
    /// Tuning is long, so other work may go on beside it.
    ProgressTask tuning;
    ProgressTask working;
};

/// Explains, lists, adds, builds, tunes and removes toolchains, also while hidden, and chooses the one to
/// use.
class ToolchainPage : public QWidget {
    Q_OBJECT

public:
    /// `request` gives what the window's fields say, for "Where does it reproduce?".
    ToolchainPage(ToolchainTasks& tasks, std::function<Request()> request);

    /// It is remembered from one run of the window to the next.
    [[nodiscard]] const ToolchainSpec& chosen() const { return m_chosen; }
    /// A few words for a status bar; empty while it is idle.
    [[nodiscard]] QString activity() const;

signals:
    void chosenChanged(const culprit::ToolchainSpec& spec);
    void activityChanged(const QString& activity);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* buttonRow();
    [[nodiscard]] std::optional<ToolchainRow> current() const;
    void reloadList();
    void showList(const std::vector<ToolchainRow>& rows);
    void refresh();
    [[nodiscard]] QString advice() const;
    void showResults();
    void tell(const QString& text);

    void choose(const ToolchainSpec& spec);
    void askWhatToAdd();
    void build(const ToolchainSpec& spec);
    void tune(const ToolchainSpec& spec);
    void askToRemove(const ToolchainSpec& spec);
    static QString presenceText(const Presence& presence);
    void findWhereItReproduces();

    ToolchainTasks& m_tasks;
    ToolchainSpec m_chosen;
    /// The one to select once it is listed.
    QString m_wanted;
    std::function<Request()> m_request;
    ToolchainModel* m_model;
    TableView* m_table;
    QLabel* m_advice;
    TextView* m_result;
    QPushButton* m_use = nullptr;
    QPushButton* m_build = nullptr;
    QPushButton* m_tune = nullptr;
    QPushButton* m_remove = nullptr;
    QPushButton* m_add = nullptr;
    QPushButton* m_where = nullptr;
    JobQueue m_jobs;
};

} // namespace culprit
