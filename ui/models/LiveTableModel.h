#pragma once

#include "ui/models/Roles.h"

#include <QAbstractTableModel>

#include <algorithm>

namespace culprit {

/// A table whose rows are replaced while the user works with it.
class LiveTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

protected:
    LiveTableModel(QStringList headings, QObject* parent);

    /// Replaces `rows`. Unlike after a reset, a selection follows its item to wherever that has moved.
    template <typename Rows, typename IsSame>
    void replaceRows(Rows& rows, Rows replacement, IsSame isSame) {
        emit layoutAboutToBeChanged();
        const QModelIndexList before = persistentIndexList();
        QModelIndexList after;
        for (const QModelIndex& old : before) {
            const auto found = std::ranges::find_if(
                replacement, [&](const auto& item) { return isSame(item, rows[old.row()]); });
            after += found == replacement.end()
                         ? QModelIndex()
                         : createIndex(static_cast<int>(found - replacement.begin()), old.column());
        }
        rows = std::move(replacement);
        changePersistentIndexList(before, after);
        emit layoutChanged();
    }

private:
    QStringList m_headings;
};

} // namespace culprit
