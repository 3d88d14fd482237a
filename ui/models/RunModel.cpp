#include "ui/models/RunModel.h"

#include "core/input/Pipeline.h"
#include "core/support/Error.h"
#include "ui/models/Formulas.h"
#include "ui/models/Roles.h"
#include "ui/models/Wording.h"

namespace culprit {

QString RunModel::verdictText(RunVerdict verdict) {
    switch (verdict) {
    case RunVerdict::Passes:
        return tr("Passes");
    case RunVerdict::SameFailure:
        return tr("Fails alike");
    case RunVerdict::OtherFailure:
        return tr("Fails otherwise");
    case RunVerdict::Undecided:
        break;
    }
    return tr("Undecided");
}

RunModel::RunModel(QObject* parent)
    : LiveTableModel(
          {tr("Run"), tr("Verdict"), tr("Similarity"), tr("Change (+ inserted, ↔ moved, − removed)")},
          parent) {}

void RunModel::show(const Snapshot& snapshot, const Filter& filter) {
    const RunLog& log = snapshot.log;
    const qsizetype known = runCount();
    const bool goesOn =
        known > 0 && log.runs.size() >= known && log.runs[known - 1] == m_log.runs.constLast();
    const bool sameSequences = log.runs.isEmpty() && !m_log.basis &&
                               std::ranges::equal(snapshot.sequences.fittest, m_fittest, {},
                                                  &PassingSequence::pipeline, &PassingSequence::pipeline);
    const bool sameFilter = std::exchange(m_filter, filter) == filter;
    if (!goesOn && !sameSequences) {
        beginResetModel();
        replaceLog(snapshot);
        m_rows = listFrom(0);
        endResetModel();
    } else if (!sameFilter || log.runs.size() > known) {
        if (goesOn)
            m_log = log;
        replaceRows(listFrom(sameFilter ? known : 0), &RunRow::run);
    }
}

void RunModel::replaceLog(const Snapshot& snapshot) {
    m_failingPasses = snapshot.sequence;
    const bool hasRuns = snapshot.log.basis && !snapshot.log.runs.isEmpty();
    m_log = hasRuns ? snapshot.log : RunLog();
    m_fittest = hasRuns ? std::vector<PassingSequence>() : snapshot.sequences.fittest;
    const auto standIn =
        std::make_shared<const Run>(Run{.origin = Origin::Sequence, .verdict = RunVerdict::Passes});
    m_log.runs.insert(runCount(), std::ssize(m_fittest), standIn);
}

void RunModel::sort(int column, Qt::SortOrder order) {
    m_sortColumn = column;
    m_sortOrder = order;
    replaceRows(listFrom(0), &RunRow::run);
}

std::vector<RunRow> RunModel::listFrom(qsizetype firstRun) const {
    std::vector<RunRow> added;
    for (auto run = static_cast<int>(firstRun); run < runCount(); ++run) {
        const Run& item = *m_log.runs.at(run);
        if (item.verdict == m_filter.verdict.value_or(item.verdict) &&
            item.origin == m_filter.origin.value_or(item.origin))
            added.push_back({m_sortOrder == Qt::AscendingOrder ? keyOf(run) : -keyOf(run), run});
    }
    std::ranges::sort(added);
    if (firstRun == 0)
        return added;
    std::vector<RunRow> merged(m_rows.size() + added.size());
    std::ranges::merge(m_rows, added, merged.begin());
    return merged;
}

float RunModel::keyOf(int run) const {
    switch (m_sortColumn) {
    case VerdictColumn:
        return static_cast<float>(m_log.runs[run]->verdict);
    case SimilarityColumn:
        return std::isfinite(similarity(run)) ? static_cast<float>(similarity(run)) : 0;
    case ChangeColumn:
        return static_cast<float>(m_log.runs[run]->origin);
    default:
        return static_cast<float>(run);
    }
}

double RunModel::similarity(int run) const {
    return m_log.basis ? m_log.runs[run]->overlap.jaccard() : m_fittest[run].fitness;
}

QString RunModel::changedText(int row) const {
    if (!m_log.basis)
        return m_fittest[m_rows[row].run].pipeline;
    const Variant variant = m_log.basis->variantOf(*run(row));
    return variant.program ? QString::fromUtf8(*variant.program)
                           : variant.passes.value_or(variant.description.translated());
}

std::vector<PassChange> RunModel::passes(int row) const {
    if (run(row)->origin != Origin::Sequence || m_failingPasses.size() > maxPipelinePasses)
        return {};
    try {
        return passChanges(m_failingPasses, passesIn(changedText(row)));
    } catch (const InputError&) {
        return {};
    }
}

QVariant RunModel::cell(int row, int column, int role) const {
    switch (role) {
    case Qt::DisplayRole:
        return text(row, column);
    case Qt::ToolTipRole:
        return column == SimilarityColumn ? fitnessFormula(run(row)->overlap)
                                          : plainToolTip(run(row)->description.translated().left(1000));
    case CopyRole:
        return changedText(row);
    case BarRole:
        return isEvidence(run(row)->verdict) ? similarity(m_rows[row].run) : QVariant();
    case SpansRole:
        return QVariant::fromValue(change(row));
    default:
        return {};
    }
}

Spans RunModel::change(int row) const {
    constexpr int longestKeptRun = 2;
    const std::vector<PassChange> marked = passes(row);
    if (!marked.empty())
        return passSpans(marked, longestKeptRun);
    // In a narrow column, the words that a forced branch's description begins with would hide its line.
    if (const std::optional<std::uint32_t> branch = run(row)->avoidedBranch) {
        const RunBasis& basis = *m_log.basis;
        const SourcePlace& place =
            basis.places.at(std::ranges::lower_bound(basis.probes, *branch) - basis.probes.begin());
        return {{tr("%1 forced the other way").arg(shortPlace(place.path, place.line))}};
    }
    return proseSpans(run(row)->description.translated().left(1000));
}

QString RunModel::text(int row, int column) const {
    switch (column) {
    case NumberColumn:
        return QString::number(m_rows[row].run + 1);
    case VerdictColumn:
        return verdictText(run(row)->verdict);
    case SimilarityColumn:
        return isEvidence(run(row)->verdict) ? scoreText(similarity(m_rows[row].run)) : QString();
    default:
        return plainText(change(row));
    }
}

} // namespace culprit
