#include "ui/teaching/PopulationView.h"

#include "ui/teaching/PopulationModel.h"
#include "ui/widgets/Colours.h"
#include "ui/widgets/PageParts.h"

#include <QEvent>
#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace culprit {
namespace {

class IndividualDelegate : public QStyledItemDelegate {
public:
    IndividualDelegate(const PopulationModel& model, QObject* parent)
        : QStyledItemDelegate(parent), m_model(model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        if (index.column() != PopulationModel::PassesColumn)
            return;
        constexpr int gap = 3;
        const QColor ink = option.palette.color(
            option.state.testFlag(QStyle::State_Selected) ? QPalette::HighlightedText : QPalette::Text);
        painter->save();
        painter->setClipRect(option.rect);
        painter->setFont(option.font);
        QRect box = option.rect.adjusted(gap, 2, 0, -2);
        for (const QString& label : m_model.passLabels(index.row())) {
            const bool isAdded = label.startsWith('+');
            box.setWidth(option.fontMetrics.horizontalAdvance(label) + 2 * gap);
            if (box.right() + option.fontMetrics.height() > option.rect.right()) {
                painter->setPen(ink);
                painter->drawText(box, Qt::AlignVCenter, "…");
                break;
            }
            if (isAdded)
                painter->fillRect(box, colours::cool(option.palette));
            painter->setPen(isAdded ? option.palette.color(QPalette::Text) : ink);
            painter->drawText(box, Qt::AlignCenter, label);
            box.translate(box.width() + 1, 0);
        }
        painter->restore();
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        if (index.column() == PopulationModel::PassesColumn)
            option->text.clear();
        if (m_model.rows()[index.row()].verdict != RunVerdict::Passes)
            option->backgroundBrush = colours::warm(option->palette, 0.3);
    }

private:
    const PopulationModel& m_model;
};

} // namespace

PopulationView::PopulationView(PopulationModel& model) : ItemView("population") {
    setModel(&model);
    setTextElideMode(Qt::ElideLeft);
    setItemDelegate(new IndividualDelegate(model, this));
    horizontalHeader()->setStretchLastSection(true);
    fitToFont();
}

void PopulationView::changeEvent(QEvent* event) {
    TableView::changeEvent(event);
    if (event->type() == QEvent::FontChange)
        fitToFont();
}

void PopulationView::fitToFont() {
    const auto fitBold = [&](int column, const QStringList& samples) {
        int width = horizontalHeader()->sectionSizeHint(column);
        for (const QString& sample : samples)
            width = std::max(width, QFontMetrics(boldFont(font())).horizontalAdvance(sample) + 10);
        setColumnWidth(column, width);
    };
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    fitBold(PopulationModel::PlaceColumn, {"000"});
    fitBold(PopulationModel::FitnessColumn, {"0.000"});
    fitBold(PopulationModel::VerdictColumn, {PopulationModel::verdictText(RunVerdict::Undecided),
                                             PopulationModel::verdictText(RunVerdict::OtherFailure)});
    fitBold(PopulationModel::BirthColumn, {PopulationModel::birthText({.crossover = Crossover()}),
                                           PopulationModel::birthText({.isElite = true})});
}

} // namespace culprit
