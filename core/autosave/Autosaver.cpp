#include "core/autosave/Autosaver.h"

#include "core/support/Compression.h"
#include "core/toolchain/Toolchain.h"

namespace culprit {

Autosaver::Autosaver(const QString& storePath, SavedInvestigation investigation, const Toolchain& toolchain)
    : m_toolchain(toolchain), m_investigation(std::move(investigation)) {
    try {
        m_id = m_store.emplace(storePath, Store::Access::Write).claim(m_investigation);
        m_hasClaim = true;
        m_isProvisional = m_id != m_investigation.snapshot.id && !m_investigation.snapshot.failure;
    } catch (const Contested&) {
        throw;
    } catch (const InputError& error) {
        m_fault = error.message();
    }
}

Autosaver::~Autosaver() {
    try {
        if (m_isProvisional)
            m_store->discard(*m_id);
        else if (m_hasClaim)
            m_store->endClaim(*m_id);
    } catch (const InputError& error) {
        // The claim ends with the process.
        qWarning("%s", error.what());
    }
}

void Autosaver::observe(const Snapshot& snapshot) {
    constexpr qint64 leastMilliseconds = 1000;
    constexpr qint64 searchingPerSaving = 20;
    const bool isNewStage = snapshot.reproducer && (m_isProvisional || (snapshot.log.basis && !m_hasSources));
    if (!m_id || !snapshot.failure || !(isNewStage || m_due.hasExpired()))
        return;
    QElapsedTimer clock;
    clock.start();
    save(snapshot);
    m_due.setRemainingTime(std::max(leastMilliseconds, searchingPerSaving * clock.elapsed()));
}

SavedInvestigation Autosaver::finish(Snapshot result) {

    if (result.failure) {
        save(result);
        if (!m_fault.isEmpty())
            result.storeFault = Message::sentences(
                {m_isProvisional || !m_id ? Message::tr("This investigation was not saved.")
                                          : Message::tr("The end of this investigation was not saved."),
                 m_fault});
    }
    result.id = m_isProvisional ? std::nullopt : m_id;
    m_investigation.snapshot = std::move(result);
    return m_investigation;
}

void Autosaver::save(const Snapshot& snapshot) {
    if (m_investigation.sources.isEmpty())
        m_investigation.sources = rankedSources(snapshot.log, m_toolchain);
    if (!m_id)
        return;
    try {
        m_store->update(*m_id, m_investigation.request, snapshot,
                        m_hasSources ? SourceFiles() : m_investigation.sources);
        m_hasSources = snapshot.log.basis != nullptr;
        m_hasClaim = snapshot.status == Status::Running;
        m_isProvisional = false;
        m_fault = {};
    } catch (const InputError& error) {
        // There may be room again by the next save.
        m_fault = error.message();
    }
}

SourceFiles rankedSources(const RunLog& log, const Toolchain& toolchain) {
    SourceFiles sources;
    if (!log.basis)
        return sources;
    QSet<QString> paths;
    for (const SourcePlace& place : log.basis->places)
        paths << place.path;
    for (const QString& path : paths)
        if (const QByteArray text = toolchain.sourceText(path); !text.isEmpty())
            sources[path] = pack(text);
    return sources;
}

} // namespace culprit
