#include "ui/panes/SuspectsPane.h"

#include "ui/session/Selection.h"
#include "ui/session/Session.h"
#include "ui/widgets/Delegates.h"
#include "ui/widgets/PageParts.h"
#include "ui/widgets/UserInput.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QScopedValueRollback>

namespace culprit {

using Shape = SuspectTree::Shape;

SuspectsPane::SuspectsPane(Session& session, Selection& selection)
    : Pane(tr("Suspects")), m_session(session), m_selection(selection), m_model(new SuspectModel(this)),
      m_tree(new ItemView<QTreeView>("suspects")),
      m_shape(comboBox("suspectShape", tr("Arrangement of the suspects"),
                       {tr("Tree"), tr("Functions"), tr("Lines")})),
      m_filter(searchField("suspectFilter", tr("Filter by file or function"))), m_confidence(new QLabel) {
    m_confidence->setObjectName("confidence");
    m_confidence->setMinimumWidth(1);
    m_confidence->setMargin(2);
    addToHeader(m_shape);
    addToHeader(m_filter, 1);
    addToHeader(m_confidence);
    setUpTree();
    addCommands();

    connect(m_shape, &QComboBox::currentIndexChanged, this, &SuspectsPane::rearrange);
    connect(m_filter, &QLineEdit::textChanged, this, &SuspectsPane::rearrange);
    connect(m_filter, &QLineEdit::returnPressed, m_tree, qOverload<>(&QWidget::setFocus));
    connect(&selection, &Selection::cleared, m_filter, &QLineEdit::clear);
    const auto follow = [this] {
        for (QAction* action : std::as_const(m_needSuspect))
            action->setEnabled(m_selection.suspect().has_value());
        invalidate();
    };
    follow();
    connect(&selection, &Selection::changed, this, follow);
}

void SuspectsPane::setUpTree() {
    setBody(m_tree);
    m_tree->setModel(m_model);
    UserInput::exclude(*m_tree);
    m_tree->setItemDelegateForColumn(SuspectModel::ScoreColumn,
                                     new BarDelegate(BarDelegate::Tone::Warm, this));
    m_tree->setContextMenuPolicy(Qt::ActionsContextMenu);
    QHeaderView* headings = m_tree->headings();
    headings->setObjectName("suspectHeadings");
    headings->setStretchLastSection(false);
    headings->setSectionResizeMode(SuspectModel::NameColumn, QHeaderView::Stretch);
    headings->setSectionsClickable(true);
    headings->setSortIndicatorShown(true);
    headings->setSortIndicator(SuspectModel::RankColumn, Qt::AscendingOrder);
    m_tree->fitColumn(SuspectModel::ScoreColumn, "00000000");
    m_tree->fitColumn(SuspectModel::RankColumn, "00–000");
    m_tree->fitColumn(SuspectModel::PlaceColumn, "ScalarEvolution.cpp:0000");

    connect(headings, &QHeaderView::sortIndicatorChanged, this, &SuspectsPane::rearrange);
    connect(m_tree->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const auto& selected) {
                if (!selected.isEmpty())
                    choose(selected.first().topLeft());
            });
    connect(m_tree, &QTreeView::clicked, this, &SuspectsPane::choose);
    connect(m_tree, &QTreeView::clicked, this, [this](const QModelIndex& index) {
        if (!m_model->subjectOf(index))
            m_tree->expand(index.siblingAtColumn(0));
    });
    connect(m_tree, &QTreeView::activated, this, &SuspectsPane::choose);
}

void SuspectsPane::addCommands() {
    const QStringList shapes{tr("Suspects as a tree"), tr("Functions by rank"), tr("Lines by rank")};
    for (int shape = 0; shape < shapes.size(); ++shape)
        addCommand(QString("suspectShape%1").arg(shape + 1), shapes[shape],
                   Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + shape), [this, shape] {
                       reveal();
                       m_shape->setCurrentIndex(shape);
                   });
    addCommand("filterSuspects", tr("Filter suspects"), Qt::CTRL | Qt::SHIFT | Qt::Key_F, [this] {
        reveal();
        m_filter->setFocus();
        m_filter->selectAll();
    });
    QAction* sort =
        addCommand("sortSuspects", tr("Sort suspects by name or rank"), Qt::CTRL | Qt::Key_4, [this] {
            const bool byName = m_tree->headings()->sortIndicatorSection() == SuspectModel::NameColumn;
            m_tree->headings()->setSortIndicator(byName ? SuspectModel::RankColumn : SuspectModel::NameColumn,
                                                 Qt::AscendingOrder);
        });
    QAction* copy = addCommand("copySuspect", tr("Copy the suspect's place"), QKeySequence::Copy,
                               [this] { m_tree->copyCurrentRow(); });
    copy->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    m_ruleOut = addCommand("ruleOut", tr("Rule out"), Qt::CTRL | Qt::Key_D, [this] { toggleRuledOut(); });
    QAction* note = addCommand("addNote", tr("Note on the suspect"), Qt::CTRL | Qt::Key_M,
                               [this] { emit m_selection.noteRequested(shownSubject()); });
    m_needSuspect = {copy, m_ruleOut, note};
    m_tree->addActions(QList(m_needSuspect) << sort);
}

void SuspectsPane::refresh() {
    const QScopedValueRollback updating(m_updating, true);
    const QHeaderView* headings = m_tree->headings();
    const int column = headings->sortIndicatorSection();
    const SuspectTree::Layout layout{.shape = static_cast<Shape>(m_shape->currentIndex()),
                                     .filter = m_filter->text(),
                                     .order = column == SuspectModel::NameColumn ? SuspectTree::Order::Name
                                              : column == SuspectModel::PlaceColumn
                                                  ? SuspectTree::Order::Place
                                                  : SuspectTree::Order::Rank,
                                     .reversed = (headings->sortIndicatorOrder() == Qt::DescendingOrder) !=
                                                 (column == SuspectModel::ScoreColumn)};
    const auto isUnfolded = [this] { return m_tree->visualRect(m_tree->currentIndex()).isValid(); };
    const bool wasUnfolded = isUnfolded();
    m_model->show(m_session.snapshot(), m_session.annotations(), layout);
    if (wasUnfolded && !isUnfolded())
        m_revealed = {};
    m_tree->setColumnHidden(SuspectModel::PlaceColumn, layout.shape == Shape::Tree);
    m_tree->setRootIsDecorated(layout.shape == Shape::Tree ||
                               m_model->hasChildren(m_model->index(m_model->rowCount() - 1, 0)));
    if (m_session.snapshot().ranking)
        m_tree->setPlaceholder(tr("No suspect matches the filter."));
    else
        m_tree->setPlaceholder(m_session.isBusy() ? tr("Suspects appear once there is evidence.")
                                                  : tr("There is no evidence to rank by."));
    m_confidence->setText(confidenceText());
    m_ruleOut->setText(shownSubject().isRuledOut(m_session.annotations()) ? tr("Bring back")
                                                                          : tr("Rule out"));
    showSelection();
}

void SuspectsPane::rearrange() {
    m_revealed = {};
    invalidate();
}

void SuspectsPane::showSelection() {
    const Subject subject = shownSubject();
    const QModelIndex index = m_model->indexOf(subject);
    const bool isNew = std::exchange(m_revealed, subject) != subject;
    if (!index.isValid() || (!isNew && m_tree->selectionModel()->hasSelection()))
        return;
    if (!m_tree->selectionModel()->isSelected(index))
        m_tree->setCurrentIndex(index);
    // Scrolling also expands the parents. The first one, to the top, brings those into view if there is room.
    if (!m_tree->viewport()->rect().contains(m_tree->visualRect(index).center()))
        m_tree->scrollToTop();
    m_tree->scrollTo(index);
}

void SuspectsPane::choose(const QModelIndex& index) {
    if (m_updating)
        return;
    if (const std::optional<Subject> subject = m_model->subjectOf(index)) {
        m_revealed = *subject;
        m_selection.choose(*subject);
    }
}

void SuspectsPane::toggleRuledOut() {
    const Subject subject = shownSubject();
    const QModelIndex index = m_model->indexOf(subject);
    if (!m_tree->selectionModel()->isSelected(index))
        return;
    const bool wasOut = subject.isRuledOut(m_session.annotations());
    const std::optional<Subject> next = m_model->subjectOf(index.siblingAtRow(index.row() + 1));
    // Bringing it back also brings back what holds it.
    for (const Subject& each : {subject, Subject{subject.path, subject.function}, Subject{subject.path}}) {
        Annotation annotation = each.annotationIn(m_session.annotations());
        if (annotation.ruledOut != wasOut || (!wasOut && each != subject))
            continue;
        annotation.ruledOut = !wasOut;
        m_session.annotate(annotation);
    }
    m_revealed = {};
    if (wasOut)
        m_selection.choose(subject);
    else if (next && !next->isRuledOut(m_session.annotations()))
        m_selection.choose(*next);
    else
        m_selection.followTheBest();
}

Subject SuspectsPane::shownSubject() const {
    Subject subject = m_selection.subject();
    const std::optional<Suspect>& suspect = m_selection.suspect();
    const auto shape = static_cast<Shape>(m_shape->currentIndex());
    if (shape != Shape::Tree && suspect && !subject.function.isEmpty())
        subject.line = shape == Shape::Lines ? suspect->line : 0;
    return subject;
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
