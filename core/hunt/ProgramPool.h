#pragma once

#include "core/hunt/Hunt.h"
#include "core/hunt/ProgramSource.h"
#include "core/hunt/Repertoire.h"

#include <QHash>
#include <QMap>

#include <mutex>

namespace culprit {

/// The programs of one shard, which are read or generated when they are needed. Safe to share between
/// threads.
class ProgramPool {
public:
    /// Throws InputError if a folder has no programs, or the pool would be empty.
    ProgramPool(const HuntRequest& request, const Toolchain& toolchain, const Repertoire& repertoire);

    [[nodiscard]] std::size_t size() const { return m_entries.size(); }
    /// What is missing, and which of the user's files have turned out to be unusable.
    [[nodiscard]] Messages notes() const;
    [[nodiscard]] bool isUseless() const;
    /// The entries whose RUN lines hold each word, such as the name of a pass.
    [[nodiscard]] QHash<QString, std::vector<std::size_t>> entriesByWord() const;

    /// Whether the entry is IR text whose start names no target.
    [[nodiscard]] bool isPortable(std::size_t entry) const;
    /// One of the entry's RUN lines, as far as it may be used, with the entry's target among the options.
    [[nodiscard]] std::optional<Treatment> treatmentOf(std::size_t entry, Random& random) const;
    /// The entry, or one function of it if it is large. Nothing if it is no fair input.
    [[nodiscard]] std::optional<TestProgram> load(std::size_t entry, Random& random, Worker& worker) const;

private:
    struct Entry {
        const ProgramSource* source;
        QString path;
    };

    const Repertoire& m_repertoire;
    std::vector<std::unique_ptr<ProgramSource>> m_sources;
    QList<Entry> m_entries;
    mutable std::mutex m_mutex;
    /// By path, why a file of the user's cannot be read.
    mutable QMap<QString, Message> m_refusals;
};

/// Moves the options that name a target into the program, unless that has a target of its own. False if LLVM
/// refuses the result.
bool settleTarget(TestProgram& program, QStringList& options, Worker& worker);

} // namespace culprit
