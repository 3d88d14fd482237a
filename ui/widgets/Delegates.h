#pragma once

#include <QStyledItemDelegate>

namespace culprit {

/// Draws a cell's number on a bar as long as its BarRole.
class BarDelegate : public QStyledItemDelegate {
public:
    /// Warm is kept for suspicion.
    enum class Tone { Warm, Cool };

    BarDelegate(Tone tone, QObject* parent) : QStyledItemDelegate(parent), m_tone(tone) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    Tone m_tone;
};

/// Draws a cell's SpansRole in one line.
class SpansDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
};

} // namespace culprit
