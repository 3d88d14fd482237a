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

/// Draws the passes in as many lines as they need, each tinted if it was inserted or moved.
class PassesDelegate : public QStyledItemDelegate {
public:
    PassesDelegate(QTableView* table, const SequenceModel& model)
        : QStyledItemDelegate(table), m_table(*table), m_model(model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        m_table.style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, &m_table);
        const QPalette& palette = option.palette;
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        painter->save();
        painter->translate(option.rect.topLeft());
        layOut(index, [&](const MarkedPass& label, const QRect& box) {
            const bool kept = label.mark == MarkedPass::Mark::Kept;
            if (!kept)
                painter->fillRect(box, label.mark == MarkedPass::Mark::Inserted
                                           ? colours::cool(palette)
                                           : colours::warm(palette, 0.6));
            painter->setPen(palette.color(selected && kept ? QPalette::HighlightedText : QPalette::Text));
            painter->drawText(box, Qt::AlignCenter, label.name);
        });
        painter->setPen(colours::rule(palette));
        painter->drawLine(0, option.rect.height() - 1, option.rect.width(), option.rect.height() - 1);
        painter->restore();
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                                 const QModelIndex& index) const override {
        QRect all(0, 0, 1, 1);
        layOut(index, [&all](const MarkedPass&, const QRect& box) { all |= box; });
        return all.size().grownBy({0, 0, gap, gap + 1});
    }

private:
    static constexpr int gap = 3;

    template <typename Visit>
    void layOut(const QModelIndex& index, Visit visit) const {
        const QFontMetrics metrics = m_table.fontMetrics();
        QRect box(gap, gap, 0, metrics.height());
        for (const MarkedPass& label : m_model.labels(index.row())) {
            box.setWidth(metrics.horizontalAdvance(label.name) + 2 * gap);
            if (box.left() > gap && box.right() >= m_table.columnWidth(index.column()))
                box.moveTo(gap, box.bottom() + 2);
            visit(label, box);
            box.translate(box.width() + 1, 0);
        }
    }

    const QTableView& m_table;
    const SequenceModel& m_model;
};

} // namespace

PassingSequencesPane::PassingSequencesPane(const Session& session)
    : Pane(tr("&Passing sequences")), m_session(session), m_table(new TableView("passingSequences")),
      m_model(new SequenceModel(this)) {
    setBody(m_table);
    m_table->setModel(m_model);
    m_table->setItemDelegateForColumn(SequenceModel::PassesColumn, new PassesDelegate(m_table, *m_model));
    m_table->fitColumn(SequenceModel::FitnessColumn, scoreText(1));
    m_table->fitColumn(SequenceModel::GenerationColumn, "000");
    m_table->horizontalHeader()->setStretchLastSection(true);
    m_table->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    // A bar that came and went would change the wrapping that decides whether it is needed.
    m_table->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    connect(m_table->horizontalHeader(), &QHeaderView::sectionResized, m_table,
            &QTableView::resizeRowsToContents);
    connect(&session, &Session::changed, this, &PassingSequencesPane::refresh);
}

void PassingSequencesPane::refresh() {
    const SequenceProgress& progress = m_session.snapshot().sequences;
    m_model->setSequences(progress.fittest);
    m_table->resizeRowsToContents();
    if (m_session.isBusy())
        m_table->setPlaceholder(tr("None yet."));
    else if (progress.history.empty())
        m_table->setPlaceholder(tr("No sequences were searched."));
    else
        m_table->setPlaceholder(tr("No sequence that holds all the failing passes was found to pass."));
}

} // namespace culprit
