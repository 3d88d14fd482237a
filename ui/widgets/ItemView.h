#pragma once

#include <QTableView>
#include <QTreeView>

namespace culprit {

/// A QTableView or a QTreeView whose cost does not grow with its rows. It says why when it is empty.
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
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_placeholder;
};

extern template class ItemView<QTableView>;
extern template class ItemView<QTreeView>;

} // namespace culprit
