#include "ui/widgets/TableView.h"

#include "ui/models/LiveTableModel.h"
#include "ui/widgets/Colours.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>

namespace culprit {
namespace {

constexpr int padding = 12;

} // namespace

TableView::TableView(const QString& objectName) {
    setObjectName(objectName);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setWordWrap(false);
    setTextElideMode(Qt::ElideLeft);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(0);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSectionsClickable(false);
}

void TableView::setPlaceholder(const QString& text) {
    m_placeholder = text;
    viewport()->update();
}

void TableView::fitColumn(int column, const QString& sample) {
    setColumnWidth(column, std::max(horizontalHeader()->sectionSizeHint(column),
                                    fontMetrics().horizontalAdvance(sample) + padding));
}

void TableView::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    if (model()->rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(colours::mutedInk(palette()));
    painter.drawText(viewport()->rect().adjusted(padding, 0, -padding, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     m_placeholder);
}

void TableView::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Copy) && currentIndex().isValid())
        QGuiApplication::clipboard()->setText(currentIndex().data(LiveTableModel::CopyRole).toString());
    else
        QTableView::keyPressEvent(event);
}

} // namespace culprit
