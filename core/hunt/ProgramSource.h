#pragma once

#include "core/hunt/Hunt.h"
#include "core/programs/RunnableProgram.h"
#include "core/support/Random.h"

namespace culprit {

struct Worker;

struct TestProgram {
    /// With its data layout, if it has a target.
    QByteArray ir;
    QString origin;
    /// Set if the IR is a whole program that runs.
    std::shared_ptr<const RunnableProgram> runnable;
};

/// Somewhere that a hunt gets programs from. Several threads use it at once.
class ProgramSource {
public:
    virtual ~ProgramSource() = default;

    /// One for each chance of being picked: the path of a file, or an empty one for a program that is
    /// generated.
    [[nodiscard]] virtual QStringList entries() const = 0;
    /// Nothing if it is no fair input. Throws InputError if it cannot be read.
    [[nodiscard]] virtual std::optional<TestProgram> load(const QString& entry, Random& random,
                                                          Worker& worker) const = 0;
    /// Why it has no entries, if the user should know.
    [[nodiscard]] virtual Message obstacle() const { return {}; }
    /// The user hears of such files if they cannot be read, and they make half of the pool.
    [[nodiscard]] virtual bool isUsersOwn() const { return false; }
};

/// Those that `HuntRequest::sources` may name.
QStringList programSourceNames();

/// The named ones, and one for each of the user's folders. Throws InputError if a folder has no programs.
std::vector<std::unique_ptr<ProgramSource>> programSources(const HuntRequest& request,
                                                           const Toolchain& toolchain);

} // namespace culprit
