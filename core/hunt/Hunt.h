#pragma once

#include "core/model/Failure.h"

#include <QStringList>

#include <functional>
#include <memory>
#include <stop_token>

namespace culprit {

class Toolchain;

enum class HuntMethod { Coverage, Ctos, Random };
/// In the order of the enumeration.
inline const QStringList huntMethodNames{"coverage", "ctos", "random"};

/// The last three are for programs that run.
enum class HuntOracle { Crash, InvalidIr, Hang, Refine, Dol, Rdt, Emi };
inline const QStringList huntOracleNames{"crash", "invalid-ir", "hang", "refine", "dol", "rdt", "emi"};

struct HuntRequest {
    HuntMethod method = HuntMethod::Coverage;
    std::uint64_t seed = 1;
    /// The limits of this call, whatever a resumed hunt has spent. With neither, it goes on until stopped.
    std::optional<double> budgetSeconds;
    std::optional<int> evaluations;
    /// Unset for one worker per core.
    std::optional<int> jobs;

    /// Among `programSourceNames`.
    QStringList sources{"tests", "csmith"};
    /// Folders of the user's own IR, C and C++.
    QStringList programFolders;
    /// If any, every sequence has one of these passes.
    QStringList passes;
    /// If any, only coverage of these files of LLVM counts. The end of a path is enough.
    QStringList files;
    /// Empty for all.
    QList<HuntOracle> oracles;
    /// This is shard `shard` of `shards`, counted from 1.
    int shard = 1;
    int shards = 1;

    /// Holds the hunt's state, and is resumed if it has some. Empty for a new one in the user's data folder.
    QString folder;
    /// Empty for the default store.
    QString storePath;

    [[nodiscard]] bool uses(HuntOracle oracle) const { return oracles.isEmpty() || oracles.contains(oracle); }
};

/// A failure that was confirmed, reduced and localized, and whose cause no earlier one has.
struct HuntFinding {
    /// Of its investigation in the store; 0 if a resumed hunt's store does not have it.
    qint64 id = 0;
    FailureKind kind = FailureKind::Crash;
    Signature signature;
    QString pass;
    /// Equal for findings of one bug.
    QString cause;
    /// The reduced reproducer's path, and `opt`'s arguments.
    QString input;
    QStringList arguments;
    /// The program that it grew from.
    QString origin;
    /// The leading functions, best first.
    std::vector<SourcePlace> suspects;
    /// The release's own `opt`, which has no assertions, goes wrong too.
    bool failsInRelease = false;
    /// Another hunt or shard had stored this cause already.
    bool alreadyStored = false;
    /// How many evaluations met it, and how far into the hunt it was stored.
    int hits = 1;
    double seconds = 0;
};

struct HuntTotals {
    double seconds = 0;
    /// Pairs of a program and a sequence that were tried. Triage makes other runs besides.
    qint64 evaluations = 0;
    /// Probes of transforms and analyses that were reached.
    int coverage = 0;
    int findings = 0;
    /// Evaluations that failed, duplicates and misuse included.
    qint64 failures = 0;
    /// Failures that were looked into and left out, as misuse or because they could not be confirmed.
    int rejected = 0;
    /// Failures that still wait to be looked into.
    int pending = 0;
};

/// A hunt at one moment, with all that it did before being resumed. It never changes.
struct HuntSnapshot {
    QString folder;
    /// The user stopped it early.
    bool stopped = false;
    Messages notes;
    HuntTotals totals;
    /// How many probes `coverage` could reach at most.
    int probes = 0;
    /// Oldest first, and a few hundred at most.
    std::vector<HuntTotals> history;
    /// In the order found.
    std::vector<HuntFinding> findings;
};

using HuntObserver = std::function<void(std::shared_ptr<const HuntSnapshot>)>;

/// Looks for bugs, and stores an investigation of each. Blocks until a limit is reached or it is stopped,
/// calling `observer` on this thread after each batch of a few seconds. Throws InputError or ToolchainError.
HuntSnapshot hunt(const HuntRequest& request, const Toolchain& toolchain, const std::stop_token& stop = {},
                  const HuntObserver& observer = {});

} // namespace culprit
