#include "ui/panes/SuspectsPane.h"

#include "ui/models/SuspectModel.h"
#include "ui/session/Selection.h"
#include "ui/session/Session.h"
#include "ui/widgets/Colours.h"
#include "ui/widgets/TableView.h"

#include <QHeaderView>
#include <QLabel>
#include <QPainter>
#include <QShortcut>
#include <QStyledItemDelegate>
#include <QTabBar>

namespace culprit {
namespace {

/// Draws a score on a bar of its length.
class ScoreDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        option.widget->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);
        const QRect track = option.rect.adjusted(2, 2, -4, -2);
        QRect bar = track;
        bar.setWidth(qRound(track.width() * index.data(SuspectModel::RelativeScoreRole).toDouble()));
        painter->save();
        painter->fillRect(track, colours::rule(option.palette));
        painter->fillRect(bar, colours::warm(option.palette, 1));
        painter->setPen(option.palette.color(QPalette::Text));
        painter->drawText(track, Qt::AlignCenter, index.data().toString());
        painter->restore();
    }
};

} // namespace

SuspectsPane::SuspectsPane(const Session& session, Selection& selection)
    : Pane(tr("S&uspects")), m_session(session), m_selection(selection), m_table(new TableView("suspects")),
      m_model(new SuspectModel(this)), m_confidence(plainLabel("confidence", Qt::AlignRight)) {
    auto* levels = new QTabBar;
    levels->setAccessibleName(tr("Kind of suspect"));
    levels->setDrawBase(false);
    for (const QString& name : {tr("Files"), tr("Functions"), tr("Lines")}) {
        const int tab = levels->addTab(name);
        const QKeySequence keys(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + tab));
        levels->setTabToolTip(tab, keys.toString(QKeySequence::NativeText));
        new QShortcut(keys, this, [levels, tab] { levels->setCurrentIndex(tab); });
    }
    levels->setCurrentIndex(static_cast<int>(SuspectModel::Level::Functions));
    addToHeader(levels);
    addToHeader(m_confidence, 1);

    setBody(m_table);
    m_table->setModel(m_model);
    m_table->setItemDelegateForColumn(SuspectModel::ScoreColumn, new ScoreDelegate(this));
    m_table->fitColumn(SuspectModel::RankColumn, "00–000");
    m_table->fitColumn(SuspectModel::ScoreColumn, "00000000");
    m_table->fitColumn(SuspectModel::PlaceColumn, "ScalarEvolution.cpp:0000");
    m_table->horizontalHeader()->setSectionResizeMode(SuspectModel::NameColumn, QHeaderView::Stretch);

    connect(levels, &QTabBar::currentChanged, this, [this](int tab) {
        m_model->setLevel(static_cast<SuspectModel::Level>(tab));
        selectTopSuspect();
    });
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const auto& selected) {
                announceSuspect();
                if (!selected.isEmpty())
                    requestSource(selected.first().topLeft());
            });
    connect(m_table, &QTableView::clicked, this, &SuspectsPane::requestSource);
    connect(m_table, &QTableView::activated, this, &SuspectsPane::requestSource);
    connect(&session, &Session::changed, this, &SuspectsPane::refresh);
}

void SuspectsPane::refresh() {
    m_model->setRanking(m_session.snapshot().ranking);
    m_table->setPlaceholder(m_session.isBusy() ? tr("Suspects appear once there is evidence.")
                                               : tr("There is no evidence to rank by."));
    m_confidence->setText(confidenceText());
    if (!m_session.isBusy() && !m_table->selectionModel()->hasSelection())
        selectTopSuspect();
    announceSuspect();
}

void SuspectsPane::selectTopSuspect() {
    m_table->setCurrentIndex(m_model->index(0, 0));
}

void SuspectsPane::announceSuspect() {
    const QModelIndexList rows = m_table->selectionModel()->selectedRows();
    emit m_selection.suspectChanged(rows.isEmpty() ? std::nullopt
                                                   : std::optional(m_model->suspect(rows[0].row())));
}

void SuspectsPane::requestSource(const QModelIndex& index) {
    const Suspect& suspect = m_model->suspect(index.row());
    emit m_selection.sourceRequested(suspect.path, suspect.line);
}

QString SuspectsPane::confidenceText() const {
    const std::shared_ptr<const Ranking>& ranking = m_session.snapshot().ranking;
    if (!ranking)
        return {};
    if (ranking->confidence == Confidence::Low)
        return tr("Confidence: low");
    return ranking->confidence == Confidence::Medium ? tr("Confidence: medium") : tr("Confidence: high");
}

} // namespace culprit
