#include "ui/widgets/TableView.h"

#include <QHeaderView>
#include <QKeyEvent>

namespace culprit {

TableView::TableView(const QString& objectName) : ItemView(objectName) {
    setTextElideMode(Qt::ElideLeft);
    headings()->setSectionsClickable(false);
}

void TableView::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Copy))
        copyCurrentRow();
    else
        ItemView::keyPressEvent(event);
}

} // namespace culprit
