#pragma once

#include "ui/models/SuspectTree.h"

#include <QAbstractItemModel>

namespace culprit {

/// A ranking as a tree or a list. Selected and expanded rows follow their suspects through every change.
class SuspectModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column { NameColumn, ScoreColumn, RankColumn, PlaceColumn, ColumnCount };

    using QAbstractItemModel::QAbstractItemModel;

    void show(const Snapshot& snapshot, const std::vector<Annotation>& annotations,
              const SuspectTree::Layout& layout);

    /// Unset for a row that only folds others away.
    [[nodiscard]] std::optional<Subject> subjectOf(const QModelIndex& index) const;
    [[nodiscard]] QModelIndex indexOf(const Subject& subject) const;

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex& index) const override;
    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    [[nodiscard]] QModelIndex indexOfNode(std::optional<int> node, int column) const;
    [[nodiscard]] QString foldText(const SuspectTree::Node& fold) const;
    [[nodiscard]] QString text(int node, int column) const;
    [[nodiscard]] QString toolTip(int node, int column) const;
    [[nodiscard]] double relativeScore(const SuspectTree::Node& node) const;

    Snapshot m_snapshot;
    std::vector<Annotation> m_annotations;
    SuspectTree::Layout m_layout;
    SuspectTree m_tree{nullptr, {}, {}};
};

} // namespace culprit
