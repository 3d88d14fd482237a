#pragma once

#include <QTableView>
#include <QTreeView>

namespace culprit {

/// A QTableView or a QTreeView whose cost does not grow with its rows. It says why when it is empty,
/// and the key for copying copies the current row.
template <typename View>
class ItemView : public View {
public:
    explicit ItemView(const QString& objectName);

    void setPlaceholder(const QString& text);
    /// Wide enough for the heading and for `sample`.
    void fitColumn(int column, const QString& sample);
    [[nodiscard]] QHeaderView* headings() const;
    void copyCurrentRow() const;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_placeholder;
};

extern template class ItemView<QTableView>;
extern template class ItemView<QTreeView>;
using TableView = ItemView<QTableView>;

} // namespace culprit
