#include "core/autosave/InvestigateAndSave.h"

#include "core/autosave/Autosaver.h"
#include "core/autosave/Trust.h"
#include "core/model/Conclusion.h"
#include "core/support/Files.h"
#include "core/support/ScratchFolder.h"
#include "core/toolchain/ProbeMap.h"
#include "core/toolchain/Toolchain.h"

namespace culprit {
namespace {

SavedInvestigation begun(Request request, const Toolchain& toolchain) {
    const QByteArray input = readInput(request.inputPath);
    request.inputPath = QFileInfo(request.inputPath).absoluteFilePath();
    if (!request.oracleScript.isEmpty())
        request.oracleScript = QFileInfo(request.oracleScript).absoluteFilePath();
    return {request,
            input,
            {.message = Message::tr("Reproducing the failure"), .toolchain = toolchain.spec().name}};
}

void publish(Snapshot snapshot, const Autosaver& autosaver, const SnapshotObserver& observer) {
    snapshot.id = autosaver.id();
    if (observer)
        observer(std::make_shared<const Snapshot>(std::move(snapshot)));
}

bool runsFit(const Snapshot& earlier, const Toolchain& toolchain) {
    const ProbeMap& probes = toolchain.probes();
    const RunBasis* basis = earlier.log.basis.get();
    return basis && earlier.failure && earlier.toolchainBuild == toolchain.buildKey() &&
           std::ranges::equal(basis->probes, basis->places, [&](ProbeId probe, const SourcePlace& place) {
               return probe < probes.probeCount() && probes.lineOf(probe) == place.line &&
                      probes.pathOf(probe) == place.path;
           });
}

Request extended(Request request, const Snapshot& earlier, int runsKept, const Extension& extension) {
    request.jobs = extension.jobs;
    const auto andMore = [&](qint64 runs) {
        return static_cast<int>(std::min<qint64>(INT_MAX, runsKept + runs));
    };
    if (extension.budgetSeconds || extension.evaluations) {
        request.budgetSeconds = extension.budgetSeconds;
        request.evaluations = andMore(extension.evaluations.value_or(INT_MAX));
    } else if (!earlier.stopped && runsKept > 0) {
        request.evaluations = andMore(runsKept);
    } else if (!earlier.stopped) {
        request.evaluations.reset();
    }
    return request;
}

/// What the IR that was saved does not tell of the input that it came from.
void inherit(Snapshot& snapshot, const Snapshot& earlier) {
    if (!earlier.compilation)
        return;
    snapshot.reading = earlier.reading;
    snapshot.notes = withoutRepeats(earlier.notes + snapshot.notes);
    // Reduced IR may no longer be the program that showed the user's symptom.
    std::optional<Failure>& failure = snapshot.failure;
    if (!failure || !failure->mismatch || !earlier.failure->mismatch ||
        failure->pass != earlier.failure->pass || snapshot.llvmVersion != earlier.llvmVersion)
        return;
    if (earlier.failure->proof && !failure->unconfirmed)
        failure->proof = earlier.failure->proof;
    failure->mismatch = earlier.failure->mismatch;
}

} // namespace

SavedInvestigation investigateAndSave(const QString& storePath, const Request& request,
                                      const Toolchain& toolchain, const std::stop_token& stop,
                                      const SnapshotObserver& observer) {
    const SavedInvestigation entry = begun(request, toolchain);
    Autosaver autosaver(storePath, entry, toolchain);
    // A pipe can be read only once.
    Request readable = request;
    std::optional<ScratchFolder> scratch;
    if (const QFileInfo input(request.inputPath); !input.isFile()) {
        readable.inputPath =
            scratch.emplace().filePath(input.fileName() + (input.suffix().isEmpty() ? ".ll" : ""));
        writeFile(readable.inputPath, entry.input);
    }
    return autosaver.finish(investigate(readable, toolchain, stop, [&](const auto& snapshot) {
        publish(*snapshot, autosaver, observer);
        autosaver.observe(*snapshot);
    }));
}

void requireContinuable(const SavedInvestigation& investigation) {
    if (investigation.snapshot.stockJob || investigation.input.isEmpty())
        requireReproducer(investigation.snapshot);
}

SavedInvestigation continueAndSave(const QString& storePath, const SavedInvestigation& earlier,
                                   const Extension& extension, const Toolchain& toolchain,
                                   const std::stop_token& stop, const SnapshotObserver& observer) {
    requireContinuable(earlier);
    if (!extension.trusted)
        requireHarmless(storePath, earlier, toolchain, stop);
    const Snapshot& before = earlier.snapshot;
    const bool keepsRuns = runsFit(before, toolchain);
    const bool isNewEntry = !keepsRuns && before.totals.evaluations > 0;
    const bool onlyAttaches = keepsRuns && extension.evaluations == 0;
    Request request = extended(earlier.request, before, keepsRuns ? before.totals.evaluations : 0,
                               keepsRuns || extension.evaluations != 0 ? extension : Extension());

    SavedInvestigation entry = earlier;
    if (!onlyAttaches)
        entry.request = request;
    if (isNewEntry)
        entry.snapshot = {.toolchain = toolchain.spec().name};
    if (!keepsRuns)
        entry.sources.clear();
    Autosaver autosaver(storePath, entry, toolchain);

    const ScratchFolder scratch;
    request = withStoredInput(earlier, request, scratch.path());
    const auto completed = [&](Snapshot snapshot) {
        inherit(snapshot, before);
        if (isNewEntry)
            snapshot.notes += Message::tr("The earlier runs were not saved, or were made with another build "
                                          "of LLVM, so this is a new investigation.");
        return snapshot;
    };
    // Until the search is under way again, what was saved stays, in the store and on show.
    const auto watch = [&](const std::shared_ptr<const Snapshot>& snapshot) {
        Snapshot shown = snapshot->log.basis ? completed(*snapshot) : before;
        shown.status = Status::Running;
        shown.message = snapshot->message;
        publish(shown, autosaver, observer);
        if (snapshot->log.basis && !onlyAttaches)
            autosaver.observe(shown);
    };
    Snapshot result = keepsRuns ? continueInvestigation(before, request, toolchain, stop, watch)
                                : investigate(request, toolchain, stop, watch);
    if (!result.log.basis && result.stopped)
        throw Stopped();
    if (result.status == Status::Undecided)
        throw NowUndecided(result.message);
    if (!result.failure || (!result.log.basis && before.compilation))
        throw NoLongerFails(result.message);
    result.stopped |= onlyAttaches && before.stopped;
    return autosaver.finish(completed(std::move(result)));
}

Request withStoredInput(const SavedInvestigation& investigation, Request request, const QString& folder) {
    const std::optional<Job>& compilation = investigation.snapshot.compilation;
    request.title = investigation.request.inputName();
    request.inputPath =
        folder + "/input." +
        (compilation ? compilation->language : QFileInfo(investigation.request.inputPath).suffix());
    writeFile(request.inputPath, compilation ? compilation->input : investigation.input);
    if (compilation) {
        request.arguments = compilation->arguments;
        request.tool = compilation->tool;
        request.reportLine.reset();
        request.reduce = false;
    }
    // Their paths are only labels.
    request.moreSources.clear();
    return request;
}

ToolchainSpec toolchainOf(const Snapshot& snapshot) {
    return snapshot.toolchain.isEmpty() ? ToolchainSpec() : ToolchainSpec::named(snapshot.toolchain);
}

SavedInvestigation gather(const Request& request, const Snapshot& snapshot, const Toolchain& toolchain) {
    SavedInvestigation investigation = begun(request, toolchain);
    investigation.snapshot = snapshot;
    investigation.sources = rankedSources(snapshot.log, toolchain);
    return investigation;
}

} // namespace culprit
