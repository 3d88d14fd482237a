#pragma once

#include "core/model/Snapshot.h"
#include "ui/models/LiveTableModel.h"
#include "ui/models/Spans.h"

namespace culprit {

struct RunRow {
    /// What the rows are sorted by, in ascending order.
    float key = 0;
    int run = 0;
    auto operator<=>(const RunRow&) const = default;
};

/// The runs of a search, filtered and sorted. A selected row follows its run as others arrive.
class RunModel : public LiveTableModel<std::vector<RunRow>> {
    Q_OBJECT

public:
    enum Column { NumberColumn, VerdictColumn, SimilarityColumn, ChangeColumn };

    /// What is unset lets all through.
    struct Filter {
        std::optional<RunVerdict> verdict = RunVerdict::Passes;
        std::optional<Origin> origin;

        bool operator==(const Filter&) const = default;
    };

    static QString verdictText(RunVerdict verdict);

    explicit RunModel(QObject* parent = nullptr);

    /// Without runs, the snapshot's fittest sequences stand in for them.
    void show(const Snapshot& snapshot, const Filter& filter);

    /// Before the filter.
    [[nodiscard]] qsizetype runCount() const { return m_log.runs.size(); }
    [[nodiscard]] std::shared_ptr<const Run> run(int row) const { return m_log.runs[m_rows[row].run]; }
    /// Null for sequences that stand in for runs.
    [[nodiscard]] std::shared_ptr<const RunBasis> basis() const { return m_log.basis; }
    /// Empty unless the run changes the sequence.
    [[nodiscard]] std::vector<PassChange> passes(int row) const;

    void sort(int column, Qt::SortOrder order) override;

private:
    [[nodiscard]] QVariant cell(int row, int column, int role) const override;

    void replaceLog(const Snapshot& snapshot);
    /// The runs from this one on, among the rows of earlier ones.
    [[nodiscard]] std::vector<RunRow> listFrom(qsizetype firstRun) const;
    [[nodiscard]] float keyOf(int run) const;
    [[nodiscard]] double similarity(int run) const;
    [[nodiscard]] QString changedText(int row) const;
    [[nodiscard]] Spans change(int row) const;
    [[nodiscard]] QString text(int row, int column) const;

    RunLog m_log;
    /// One for each run, if they stand in for the runs.
    std::vector<PassingSequence> m_fittest;
    QStringList m_failingPasses;
    Filter m_filter;
    int m_sortColumn = SimilarityColumn;
    Qt::SortOrder m_sortOrder = Qt::DescendingOrder;
};

} // namespace culprit
