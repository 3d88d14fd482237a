#pragma once

#include "core/support/ScratchFolder.h"
#include "ui/session/Session.h"

namespace culprit {

/// The genetic searches that can be replayed: the current investigation's, the recordings, and those run for
/// comparison.
class ReplayList : public QObject {
    Q_OBJECT

public:
    struct Entry {
        /// Counts the runs for comparison from 1; 0 for the others.
        std::size_t runNumber = 0;
        /// Equal for searches of the same input, whose curves can be compared.
        QString inputKey;
        /// The example, if this is its recording.
        QString recording;
        /// Its input, and what is known of the search. Without sources or notes.
        SavedInvestigation investigation;
        /// False for somebody else's, which could run anything.
        bool canRerun = true;

        [[nodiscard]] QString title() const;
        /// Shorter, for a legend.
        [[nodiscard]] QString label() const;
        [[nodiscard]] const SequenceProgress& progress() const { return investigation.snapshot.sequences; }
    };

    static constexpr int currentEntry = 0;

    explicit ReplayList(const Session& current);

    [[nodiscard]] const std::vector<Entry>& entries() const { return m_entries; }
    /// What makes the latest of its own runs.
    [[nodiscard]] const Session& runner() const { return m_runner; }
    [[nodiscard]] bool hasOwnRuns() const { return m_entries.size() > m_fixedEntries; }

    /// Adds a LocSeq search of an entry's input, with the seed, options and number of runs of `settings`.
    /// Throws Error if the entry's toolchain is gone.
    void rerun(int index, const Request& settings);
    void stop() { m_runner.stop(); }
    void forgetOwnRuns();

signals:
    void changed();
    /// This entry is what the user has just started or opened.
    void arrived(int index);

private:
    void followCurrent();
    void followRunner();
    static QString changesIn(const Request& settings);

    const Session& m_current;
    std::vector<Entry> m_entries;
    std::size_t m_fixedEntries = 0;
    bool m_hasAnnouncedCurrent = false;
    /// Holds the inputs of reruns, so it must outlive the runner.
    std::optional<ScratchFolder> m_scratch;
    Session m_runner;
};

} // namespace culprit
