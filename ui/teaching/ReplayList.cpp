#include "ui/teaching/ReplayList.h"

#include "core/input/Examples.h"
#include "core/investigation/Recording.h"
#include "core/store/Store.h"
#include "ui/models/Wording.h"
#include "ui/teaching/Recordings.h"

#include <QCryptographicHash>

namespace culprit {
namespace {

bool isBundled(const Request& request) {
    return request.inputPath.startsWith(":/");
}

QString inputKeyOf(const Snapshot& snapshot) {
    if (!snapshot.compilation)
        return {};
    const Job& job = *snapshot.compilation;
    return QCryptographicHash::hash(job.input + job.arguments.join('\n').toUtf8(), QCryptographicHash::Sha1)
        .toHex();
}

} // namespace

ReplayList::ReplayList(const Session& current) : m_current(current), m_entries(1) {
    for (const QString& example : recordedExamples) {
        SavedInvestigation investigation = loadRecording(example);
        m_entries.push_back({.inputKey = inputKeyOf(investigation.snapshot),
                             .recording = example,
                             .investigation = std::move(investigation)});
    }
    m_fixedEntries = m_entries.size();
    connect(&current, &Session::changed, this, &ReplayList::followCurrent);
    connect(&m_runner, &Session::changed, this, &ReplayList::followRunner);
    followCurrent();
}

void ReplayList::rerun(int index, const Request& settings) {
    const Entry& source = m_entries.at(index);
    const ToolchainSpec toolchain = toolchainOf(source.investigation.snapshot);
    Request request = source.investigation.request;
    if (!isBundled(request)) {
        if (!m_scratch)
            m_scratch.emplace();
        request = withStoredInput(source.investigation, request, m_scratch->filePath(source.inputKey));
    }
    request.method = Method::LocSeq;
    request.seed = settings.seed;
    request.locSeq = settings.locSeq;
    request.evaluations = settings.evaluations;
    // The number of runs is the limit, so that curves compare fairly.
    request.budgetSeconds = 3600;

    Entry entry{.runNumber = m_entries.size() - m_fixedEntries + 1,
                .inputKey = source.inputKey,
                .investigation = source.investigation};
    entry.investigation.request = request;
    entry.investigation.snapshot.sequences = {};
    m_entries.push_back(std::move(entry));
    m_runner.start(request, toolchain);
    emit arrived(static_cast<int>(m_entries.size()) - 1);
}

void ReplayList::forgetOwnRuns() {
    m_entries.resize(m_fixedEntries);
    m_runner.clear();
}

void ReplayList::followCurrent() {
    Entry& entry = m_entries[currentEntry];
    const QString recording = recordingShownBy(m_current);
    entry.investigation = {};
    if (recording.isEmpty())
        entry.investigation = {.request = m_current.request(), .snapshot = m_current.snapshot()};
    if (entry.inputKey.isEmpty() || !entry.investigation.snapshot.compilation)
        entry.inputKey = inputKeyOf(entry.investigation.snapshot);
    entry.canRerun = m_current.storePath() == Store::defaultPath();
    emit changed();

    if (m_current.state() == Session::State::Idle)
        m_hasAnnouncedCurrent = false;
    if (m_current.snapshot().sequences.genealogy.generations().isEmpty() ||
        std::exchange(m_hasAnnouncedCurrent, true))
        return;
    // The current investigation's entry is the first that is no recording.
    emit arrived(
        static_cast<int>(std::ranges::find(m_entries, recording, &Entry::recording) - m_entries.begin()));
}

void ReplayList::followRunner() {
    if (hasOwnRuns())
        m_entries.back().investigation.snapshot.sequences = m_runner.snapshot().sequences;
    emit changed();
}

QString ReplayList::Entry::title() const {
    if (!recording.isEmpty())
        return ReplayList::tr("Recording: %1").arg(translated(bundledExample(recording)).title);
    return runNumber > 0 ? label() : ReplayList::tr("The current investigation");
}

QString ReplayList::Entry::label() const {
    if (runNumber > 0)
        return ReplayList::tr("Run %1: %2").arg(runNumber).arg(changesIn(investigation.request));
    return recording.isEmpty() ? ReplayList::tr("Current") : ReplayList::tr("Recording");
}

QString ReplayList::changesIn(const Request& settings) {
    const LocSeqOptions usual;
    const LocSeqOptions& options = settings.locSeq;
    QStringList changes;
    if (options.population != usual.population)
        changes += tr("population %1").arg(options.population);
    if (options.genetic && options.crossoverProbability != usual.crossoverProbability)
        changes += tr("crossover %1").arg(options.crossoverProbability);
    if (options.mutationProbability != usual.mutationProbability)
        changes += tr("mutation %1").arg(options.mutationProbability);
    if (!options.constrained)
        changes += tr("no constraint");
    if (!options.genetic)
        changes += tr("random search");
    if (settings.seed != Request().seed || changes.isEmpty())
        changes += tr("seed %1").arg(settings.seed);
    return changes.join(tr(", "));
}

} // namespace culprit
