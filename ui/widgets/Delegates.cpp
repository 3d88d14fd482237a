#include "ui/widgets/Delegates.h"

#include "ui/models/Roles.h"
#include "ui/widgets/Colours.h"
#include "ui/widgets/SpanFormat.h"

#include <QPainter>

namespace culprit {
namespace {

void drawBackground(QPainter* painter, const QStyleOptionViewItem& option) {
    option.widget->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);
}

} // namespace

void BarDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                        const QModelIndex& index) const {
    drawBackground(painter, option);
    const QVariant length = index.data(BarRole);
    if (!length.isValid())
        return;
    QStyleOptionViewItem cell = option;
    initStyleOption(&cell, index);
    const QRect track = option.rect.adjusted(2, 2, -4, -2);
    QRect bar = track;
    bar.setWidth(qRound(track.width() * qBound(0.0, length.toDouble(), 1.0)));
    painter->save();
    painter->fillRect(track, colours::rule(option.palette));
    if (!cell.font.strikeOut())
        painter->fillRect(bar, m_tone == Tone::Warm ? colours::warm(option.palette, 1)
                                                    : colours::cool(option.palette, 1.5));
    painter->setFont(cell.font);
    painter->setPen(option.palette.color(QPalette::Text));
    painter->drawText(track, Qt::AlignCenter, cell.text);
    painter->restore();
}

QSize BarDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const {
    return QStyledItemDelegate::sizeHint(option, index).expandedTo({0, option.fontMetrics.height() + 5});
}

void SpansDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const {
    drawBackground(painter, option);
    const bool selected = option.state.testFlag(QStyle::State_Selected);
    QRect rest = option.rect.adjusted(4, 2, -2, -2);
    painter->save();
    for (const Span& span : index.data(SpansRole).value<Spans>()) {
        const QTextCharFormat format = formatOf(span.style, option.palette, option.font);
        painter->setFont(format.font().resolve(option.font));
        const QString text = painter->fontMetrics().elidedText(span.text, Qt::ElideRight, rest.width());
        QRect box = rest;
        box.setWidth(painter->fontMetrics().horizontalAdvance(text));
        painter->fillRect(box, format.background());
        if (selected && !format.hasProperty(QTextFormat::BackgroundBrush))
            painter->setPen(option.palette.color(QPalette::HighlightedText));
        else
            painter->setPen(format.hasProperty(QTextFormat::ForegroundBrush)
                                ? format.foreground().color()
                                : option.palette.color(QPalette::Text));
        painter->drawText(rest, Qt::AlignVCenter | Qt::TextSingleLine, text);
        if (text != span.text)
            break;
        rest.setLeft(box.right() + 1);
    }
    painter->restore();
}

} // namespace culprit
