#pragma once

#include "core/support/ScratchFolder.h"
#include "ui/session/Session.h"

namespace culprit {

/// The genetic searches that can be replayed: the window's, the recordings, and those run for comparison.
class SearchList : public QObject {
    Q_OBJECT

public:
    struct Entry {
        QString title;
        /// Shorter, for a legend.
        QString label;
        /// Equal for searches of the same input, whose curves can be compared.
        QString subject;
        /// The example, if this is its recording.
        QString recording;
        /// Its input, and what is known of the search. Without sources or notes.
        SavedInvestigation investigation;
        /// False for somebody else's, which could run anything.
        bool canRerun = true;

        [[nodiscard]] const SequenceProgress& progress() const { return investigation.snapshot.sequences; }
    };

    static constexpr int windowEntry = 0;

    explicit SearchList(const Session& window);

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
    void followWindow();
    void followRunner();
    [[nodiscard]] QString labelOf(const Request& settings) const;

    const Session& m_window;
    std::vector<Entry> m_entries;
    std::size_t m_fixedEntries = 0;
    bool m_hasAnnouncedWindow = false;
    /// Holds the inputs of reruns, so it must outlive the runner.
    std::optional<ScratchFolder> m_scratch;
    Session m_runner;
};

} // namespace culprit
