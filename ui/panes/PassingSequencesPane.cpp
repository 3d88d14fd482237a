#include "ui/panes/PassingSequencesPane.h"

#include "ui/models/SequenceModel.h"
#include "ui/models/Wording.h"
#include "ui/session/Session.h"
#include "ui/widgets/Colours.h"
#include "ui/widgets/TableView.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace culprit {
namespace {

/// Draws each pass on its own, tinted if it was inserted or moved.
class PassesDelegate : public QStyledItemDelegate {
public:
    explicit PassesDelegate(SequenceModel* model) : QStyledItemDelegate(model), m_model(*model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        option.widget->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);
        const QPalette& palette = option.palette;
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        painter->save();
        QRect box = option.rect.adjusted(gap, 2, 0, -2);
        for (const MarkedPass& label : m_model.labels(index.row())) {
            box.setWidth(widthOf(label, option));
            const bool kept = label.mark == MarkedPass::Mark::Kept;
            if (!kept)
                painter->fillRect(box, label.mark == MarkedPass::Mark::Inserted
                                           ? colours::cool(palette)
                                           : colours::warm(palette, 0.6));
            painter->setPen(palette.color(selected && kept ? QPalette::HighlightedText : QPalette::Text));
            painter->drawText(box, Qt::AlignCenter, label.name);
            box.translate(box.width() + gap, 0);
        }
        painter->restore();
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                                 const QModelIndex& index) const override {
        int width = gap;
        for (const MarkedPass& label : m_model.labels(index.row()))
            width += widthOf(label, option) + gap;
        return {width, option.fontMetrics.height()};
    }

private:
    static constexpr int gap = 3;

    static int widthOf(const MarkedPass& label, const QStyleOptionViewItem& option) {
        return option.fontMetrics.horizontalAdvance(label.name) + 2 * gap;
    }

    const SequenceModel& m_model;
};

} // namespace

PassingSequencesPane::PassingSequencesPane(const Session& session)
    : Pane(tr("&Passing sequences")), m_session(session), m_table(new TableView("passingSequences")),
      m_model(new SequenceModel(this)) {
    setBody(m_table);
    m_table->setModel(m_model);
    m_table->setItemDelegateForColumn(SequenceModel::PassesColumn, new PassesDelegate(m_model));
    m_table->fitColumn(SequenceModel::FitnessColumn, scoreText(1));
    m_table->fitColumn(SequenceModel::GenerationColumn, "000");
    m_table->horizontalHeader()->setStretchLastSection(true);
    connect(&session, &Session::changed, this, &PassingSequencesPane::refresh);
}

void PassingSequencesPane::refresh() {
    const SequenceProgress& progress = m_session.snapshot().sequences;
    m_model->setSequences(progress.fittest);
    m_table->resizeColumnToContents(SequenceModel::PassesColumn);
    if (m_session.isBusy())
        m_table->setPlaceholder(tr("None yet."));
    else if (progress.history.empty())
        m_table->setPlaceholder(tr("No sequences were searched."));
    else
        m_table->setPlaceholder(tr("No sequence that holds all the failing passes was found to pass."));
}

} // namespace culprit
