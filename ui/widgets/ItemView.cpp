#include "ui/widgets/ItemView.h"

#include "ui/models/Roles.h"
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

template <typename View>
ItemView<View>::ItemView(const QString& objectName) {
    this->setObjectName(objectName);
    this->setSelectionBehavior(View::SelectRows);
    this->setSelectionMode(View::SingleSelection);
    this->setHorizontalScrollMode(View::ScrollPerPixel);
    this->setTabKeyNavigation(false);
    this->setWordWrap(false);
    this->setTextElideMode(Qt::ElideMiddle);
    if constexpr (std::is_same_v<View, QTableView>) {
        this->setShowGrid(false);
        this->verticalHeader()->hide();
        this->verticalHeader()->setMinimumSectionSize(0);
        this->verticalHeader()->setDefaultSectionSize(this->fontMetrics().height() + 5);
    } else {
        this->setUniformRowHeights(true);
        this->setAllColumnsShowFocus(true);
        this->setIndentation(this->fontMetrics().height());
    }
    headings()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    headings()->setHighlightSections(false);
    headings()->setSectionsClickable(false);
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
    if constexpr (std::is_same_v<View, QTableView>)
        return this->horizontalHeader();
    else
        return this->header();
}

template <typename View>
void ItemView<View>::copyCurrentRow() const {
    if (const QString text = this->currentIndex().data(CopyRole).toString(); !text.isEmpty())
        QGuiApplication::clipboard()->setText(text);
}

template <typename View>
void ItemView<View>::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Copy))
        copyCurrentRow();
    else
        View::keyPressEvent(event);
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
