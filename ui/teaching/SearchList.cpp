#include "ui/teaching/SearchList.h"

#include "core/investigation/Recording.h"
#include "core/store/Store.h"
#include "ui/teaching/Recordings.h"
#include "ui/text/ExampleText.h"

#include <QCryptographicHash>

namespace culprit {
namespace {

bool isBundled(const Request& request) {
    return request.inputPath.startsWith(":/");
}

QString subjectOf(const Snapshot& snapshot) {
    if (!snapshot.compilation)
        return {};
    const auto& [ir, arguments] = *snapshot.compilation;
    return QCryptographicHash::hash(ir + arguments.join('\n').toUtf8(), QCryptographicHash::Sha1).toHex();
}

} // namespace

SearchList::SearchList(const Session& window)
    : m_window(window), m_entries{{.title = tr("The current investigation"), .label = tr("Current")}} {
    for (const QString& example : recordedExamples) {
        SavedInvestigation investigation = loadRecording(example);
        m_entries.push_back({.title = tr("Recording: %1").arg(translated(bundledExample(example)).title),
                             .label = tr("Recording"),
                             .subject = subjectOf(investigation.snapshot),
                             .recording = example,
                             .investigation = std::move(investigation)});
    }
    m_fixedEntries = m_entries.size();
    connect(&window, &Session::changed, this, &SearchList::followWindow);
    connect(&m_runner, &Session::changed, this, &SearchList::followRunner);
    followWindow();
}

void SearchList::rerun(int index, const Request& settings) {
    const Entry& source = m_entries.at(index);
    const ToolchainSpec toolchain = toolchainOf(source.investigation.snapshot);
    Request request = source.investigation.request;
    if (!isBundled(request)) {
        if (!m_scratch)
            m_scratch.emplace();
        request = withStoredInput(source.investigation, request, m_scratch->filePath(source.subject));
    }
    request.method = Method::LocSeq;
    request.seed = settings.seed;
    request.locSeq = settings.locSeq;
    request.evaluations = settings.evaluations;
    // The number of runs is the limit, so that curves compare fairly.
    request.budgetSeconds = 3600;

    const QString label = labelOf(settings);
    Entry entry{
        .title = label, .label = label, .subject = source.subject, .investigation = source.investigation};
    entry.investigation.request = request;
    entry.investigation.snapshot.sequences = {};
    m_entries.push_back(std::move(entry));
    m_runner.start(request, toolchain);
    emit arrived(static_cast<int>(m_entries.size()) - 1);
}

void SearchList::forgetOwnRuns() {
    m_entries.resize(m_fixedEntries);
    m_runner.clear();
}

void SearchList::followWindow() {
    Entry& entry = m_entries[windowEntry];
    const QString recording = recordingShownBy(m_window);
    entry.investigation = {};
    if (recording.isEmpty())
        entry.investigation = {.request = m_window.request(), .snapshot = m_window.snapshot()};
    if (entry.subject.isEmpty() || !entry.investigation.snapshot.compilation)
        entry.subject = subjectOf(entry.investigation.snapshot);
    entry.canRerun = m_window.storePath() == Store::defaultPath();
    emit changed();

    if (m_window.state() == Session::State::Idle)
        m_hasAnnouncedWindow = false;
    if (m_window.snapshot().sequences.genealogy.generations().isEmpty() ||
        std::exchange(m_hasAnnouncedWindow, true))
        return;
    // The window's own entry is the first that is no recording.
    emit arrived(
        static_cast<int>(std::ranges::find(m_entries, recording, &Entry::recording) - m_entries.begin()));
}

void SearchList::followRunner() {
    if (hasOwnRuns())
        m_entries.back().investigation.snapshot.sequences = m_runner.snapshot().sequences;
    emit changed();
}

QString SearchList::labelOf(const Request& settings) const {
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
    return tr("Run %1: %2").arg(m_entries.size() - m_fixedEntries + 1).arg(changes.join(tr(", ")));
}

} // namespace culprit
