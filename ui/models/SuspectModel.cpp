#include "ui/models/SuspectModel.h"

#include "ui/models/Formulas.h"
#include "ui/models/Roles.h"
#include "ui/models/Wording.h"

#include <QFont>

namespace culprit {
namespace {

using Kind = SuspectTree::Node::Kind;

int nodeOf(const QModelIndex& index) {
    return index.isValid() ? static_cast<int>(index.internalId()) : SuspectTree::root;
}

/// All that the rows show of the annotations.
QList<std::tuple<Subject, bool, bool>> marksOf(const std::vector<Annotation>& annotations) {
    QList<std::tuple<Subject, bool, bool>> marks;
    for (const Annotation& annotation : annotations)
        marks.emplace_back(Subject::of(annotation), annotation.ruledOut, annotation.text.isEmpty());
    return marks;
}

QString fullPlace(const Suspect& suspect) {
    return QString("%1:%2 %3").arg(suspect.path, QString::number(suspect.line), suspect.function).trimmed();
}

} // namespace

void SuspectModel::show(const Snapshot& snapshot, const std::vector<Annotation>& annotations,
                        const SuspectTree::Layout& layout) {
    const bool sameRows = snapshot.ranking == m_snapshot.ranking && layout == m_layout &&
                          marksOf(annotations) == marksOf(m_annotations);
    m_annotations = annotations;
    if (sameRows)
        return;
    emit layoutAboutToBeChanged();
    m_snapshot = snapshot;
    m_layout = layout;
    const SuspectTree old = std::exchange(m_tree, {snapshot.ranking, annotations, layout});
    const QModelIndexList before = persistentIndexList();
    QModelIndexList after;
    for (const QModelIndex& index : before)
        after += indexOfNode(m_tree.counterpart(old, nodeOf(index)), index.column());
    changePersistentIndexList(before, after);
    emit layoutChanged();
}

std::optional<Subject> SuspectModel::subjectOf(const QModelIndex& index) const {
    return m_tree[nodeOf(index)].suspect ? std::optional(m_tree.subjectOf(nodeOf(index))) : std::nullopt;
}

QModelIndex SuspectModel::indexOf(const Subject& subject) const {
    return indexOfNode(m_tree.find(subject), NameColumn);
}

QModelIndex SuspectModel::indexOfNode(std::optional<int> node, int column) const {
    return node && node != SuspectTree::root ? createIndex(m_tree[*node].row, column, *node) : QModelIndex();
}

QModelIndex SuspectModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? indexOfNode(m_tree[nodeOf(parent)].children[row], column)
                                         : QModelIndex();
}

QModelIndex SuspectModel::parent(const QModelIndex& index) const {
    return indexOfNode(m_tree[nodeOf(index)].parent, NameColumn);
}

int SuspectModel::rowCount(const QModelIndex& parent) const {
    return parent.column() > 0 ? 0 : static_cast<int>(m_tree[nodeOf(parent)].children.size());
}

int SuspectModel::columnCount(const QModelIndex& /*parent*/) const {
    return ColumnCount;
}

QVariant SuspectModel::data(const QModelIndex& index, int role) const {
    const int node = nodeOf(index);
    const SuspectTree::Node& item = m_tree[node];
    if (item.kind == Kind::Root)
        return {};
    if (role == Qt::FontRole) {
        QFont font;
        font.setItalic(item.kind == Kind::Fold);
        font.setBold(item.kind == Kind::Function && item.suspect->rank == 1 && index.column() == NameColumn);
        font.setStrikeOut(m_tree.subjectOf(node).isRuledOut(m_annotations));
        return font;
    }
    if (item.kind == Kind::Fold)
        return role == Qt::DisplayRole && index.column() == NameColumn ? foldText(item) : QVariant();
    switch (role) {
    case Qt::DisplayRole:
        return text(node, index.column());
    case Qt::ToolTipRole:
        return toolTip(node, index.column());
    case Qt::AccessibleDescriptionRole:
        return m_tree.subjectOf(node).isRuledOut(m_annotations) ? tr("Ruled out") : QString();
    case CopyRole:
        return fullPlace(*item.suspect);
    case BarRole:
        return relativeScore(item);
    default:
        return {};
    }
}

QVariant SuspectModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Suspect"), tr("Score"), tr("Rank"), tr("Line")}.value(section);
}

QString SuspectModel::foldText(const SuspectTree::Node& fold) const {
    const Kind kind = m_tree[fold.children.front()].kind;
    const QString text = kind == Kind::Line
                             ? tr("%1 more lines")
                             : (kind == Kind::Function ? tr("%1 more functions") : tr("%1 more files"));
    return text.arg(fold.children.size());
}

QString SuspectModel::text(int node, int column) const {
    const Suspect& suspect = *m_tree[node].suspect;
    if (column == ScoreColumn)
        return scoreText(suspect.score);
    if (column == RankColumn)
        return rankText(suspect);
    if (column == PlaceColumn)
        return shortPlace(suspect.path, suspect.line);
    const Subject subject = m_tree.subjectOf(node);
    QString name = subject.shortName();
    if (subject.line > 0)
        name =
            m_layout.shape == SuspectTree::Shape::Tree ? tr("Line %1").arg(subject.line) : subject.function;
    return subject.annotationIn(m_annotations).text.isEmpty() ? name : name + " ✎";
}

QString SuspectModel::toolTip(int node, int column) const {
    if (column == ScoreColumn)
        return scoreFormula(m_snapshot, *m_tree[node].suspect);
    if (column == RankColumn)
        return tr("Files, functions and lines are each ranked among their own kind.");
    const QString note = m_tree.subjectOf(node).annotationIn(m_annotations).text;
    return plainToolTip((fullPlace(*m_tree[node].suspect) + '\n' + note.left(1000)).trimmed());
}

double SuspectModel::relativeScore(const SuspectTree::Node& node) const {
    const Ranking& ranking = *m_snapshot.ranking;
    const auto& peers = node.kind == Kind::File
                            ? ranking.files
                            : (node.kind == Kind::Line ? ranking.lines : ranking.functions);
    return peers.front().score > 0 ? node.suspect->score / peers.front().score : 0;
}

} // namespace culprit
