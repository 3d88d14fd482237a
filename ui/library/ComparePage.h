#pragma once

#include "core/store/StoreReference.h"
#include "core/triage/SideBySide.h"
#include "ui/widgets/ItemView.h"
#include "ui/work/JobQueue.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;

namespace culprit {

class Chart;
class FactTree;
class PairModel;

/// What a ComparePage compares. It outlives the page.
using ComparedPair = std::array<std::optional<StoreReference>, 2>;

/// Two investigations side by side. The user can change either, also for one from another file.
class ComparePage : public QWidget {
    Q_OBJECT

public:
    explicit ComparePage(ComparedPair& references);

    void compare(const StoreReference& first, const StoreReference& second);

signals:
    void openRequested(const QString& storePath, qint64 id);

private:
    struct Side {
        QLabel* title = nullptr;
        QLabel* conclusion = nullptr;
        QPushButton* open = nullptr;
    };

    QWidget* sideCard(int side);
    QWidget* factsAndCurves();
    QWidget* suspects();
    void pick(int side);
    void reload();
    void showComparison();

    ComparedPair& m_references;
    std::array<Side, 2> m_sides;
    /// Empty until both sides are loaded.
    std::shared_ptr<const SideBySide> m_comparison = std::make_shared<const SideBySide>();
    QCheckBox* m_withEqual;
    FactTree* m_facts;
    Chart* m_chart;
    QLabel* m_curvesTitle;
    QWidget* m_export;
    QLabel* m_noCurves;
    QComboBox* m_level;
    PairModel* m_pairs;
    TableView* m_table;
    JobQueue m_jobs;
};

} // namespace culprit
