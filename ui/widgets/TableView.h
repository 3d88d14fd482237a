#pragma once

#include <QTableView>

namespace culprit {

/// A list with columns, whose cost does not grow with its rows. It says why when it is empty.
class TableView : public QTableView {
public:
    explicit TableView(const QString& objectName);

    void setPlaceholder(const QString& text);
    /// Wide enough for the heading and for `sample`.
    void fitColumn(int column, const QString& sample);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QString m_placeholder;
};

} // namespace culprit
