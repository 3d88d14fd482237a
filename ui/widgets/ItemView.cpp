#include "ui/widgets/ItemView.h"

#include "ui/models/Roles.h"
#include "ui/widgets/Colours.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QPainter>

namespace culprit {
namespace {

constexpr int padding = 12;

QHeaderView* headingsOf(const QTableView& table) {
    return table.horizontalHeader();
}

QHeaderView* headingsOf(const QTreeView& tree) {
    return tree.header();
}

void makeRowsUniform(QTableView& table) {
    table.setShowGrid(false);
    table.verticalHeader()->hide();
    table.verticalHeader()->setMinimumSectionSize(0);
    table.verticalHeader()->setDefaultSectionSize(table.fontMetrics().height() + 5);
}

void makeRowsUniform(QTreeView& tree) {
    tree.setUniformRowHeights(true);
    tree.setAllColumnsShowFocus(true);
    tree.setIndentation(tree.fontMetrics().height());
}

} // namespace

template <typename View>
ItemView<View>::ItemView(const QString& objectName) {
    this->setObjectName(objectName);
    this->setSelectionBehavior(View::SelectRows);
    this->setSelectionMode(View::SingleSelection);
    this->setHorizontalScrollMode(View::ScrollPerPixel);
    this->setTabKeyNavigation(false);
    this->setWordWrap(false);
    this->setTextElideMode(Qt::ElideMiddle);
    makeRowsUniform(*this);
    headings()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    headings()->setHighlightSections(false);
}

template <typename View>
void ItemView<View>::setPlaceholder(const QString& text) {
    m_placeholder = text;
    this->viewport()->update();
}

template <typename View>
void ItemView<View>::fitColumn(int column, const QString& sample) {
    this->setColumnWidth(column, std::max(headings()->sectionSizeHint(column),
                                          this->fontMetrics().horizontalAdvance(sample) + padding));
}

template <typename View>
QHeaderView* ItemView<View>::headings() const {
    return headingsOf(*this);
}

template <typename View>
void ItemView<View>::copyCurrentRow() const {
    if (const QString text = this->currentIndex().data(CopyRole).toString(); !text.isEmpty())
        QGuiApplication::clipboard()->setText(text);
}

template <typename View>
void ItemView<View>::paintEvent(QPaintEvent* event) {
    View::paintEvent(event);
    if (this->model()->rowCount() > 0)
        return;
    QPainter painter(this->viewport());
    painter.setPen(colours::mutedInk(this->palette()));
    painter.drawText(this->viewport()->rect().adjusted(padding, 0, -padding, 0),
                     Qt::AlignCenter | Qt::TextWordWrap, m_placeholder);
}

template class ItemView<QTableView>;
template class ItemView<QTreeView>;

} // namespace culprit
