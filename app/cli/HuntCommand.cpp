#include "app/cli/Commands.h"
#include "app/cli/Options.h"
#include "app/cli/Summary.h"
#include "core/hunt/FindingCommand.h"
#include "core/hunt/HuntJson.h"
#include "core/hunt/ProgramSource.h"
#include "core/support/EnumNames.h"
#include "core/support/Error.h"
#include "core/support/ShellWords.h"

#include <QRegularExpression>

namespace culprit::cli {
namespace {

constexpr double defaultBudgetSeconds = 60;

/// The items of every use of an option that takes a list.
QStringList listOf(const Options& options, const QString& name) {
    static const QRegularExpression separator("[,\n]");
    QStringList items = options.texts(name).join(',').split(separator, Qt::SkipEmptyParts);
    if (options.has(name) && items.isEmpty())
        throw InputError(Message::tr("--%1 takes a list that is not empty.").arg(name));
    return items;
}

QStringList choicesOf(const Options& options, const QString& name, const QStringList& choices) {
    QStringList chosen = listOf(options, name);
    for (const QString& item : chosen)
        if (!choices.contains(item))
            throw InputError(
                Message::tr("--%1 takes some of %2, not \"%3\".").arg(name, choices.join(", "), item));
    return chosen;
}

void readShard(const Options& options, HuntRequest& request) {
    static const QRegularExpression form(R"(^(\d+)/(\d+)$)");
    const auto match = form.match(options.text("shard"));
    request.shard = match.captured(1).toInt();
    request.shards = match.captured(2).toInt();
    if (request.shard < 1 || request.shard > request.shards)
        throw InputError(
            Message::tr("--shard takes K/N with K from 1 to N, not \"%1\".").arg(options.text("shard")));
}

HuntRequest requestOf(const Options& options) {
    Request limits;
    options.applyLimits(limits);
    HuntRequest request{.method = static_cast<HuntMethod>(options.choice("method", huntMethodNames)),
                        .seed = static_cast<std::uint64_t>(options.wholeNumber("seed", 0).value_or(1)),
                        .budgetSeconds = limits.budgetSeconds,
                        .evaluations = limits.evaluations,
                        .jobs = limits.jobs,
                        .programFolders = options.texts("programs"),
                        .passes = listOf(options, "passes"),
                        .files = listOf(options, "files"),
                        .folder = options.text("dir"),
                        .storePath = options.storePath()};
    if (!request.budgetSeconds && !request.evaluations)
        request.budgetSeconds = defaultBudgetSeconds;
    if (options.has("sources") || options.has("programs"))
        request.sources = choicesOf(options, "sources", programSourceNames());
    for (const QString& oracle : choicesOf(options, "oracles", huntOracleNames))
        request.oracles << *enumNamed<HuntOracle>(huntOracleNames, oracle);
    readShard(options, request);
    return request;
}

QString huntText(const HuntTotals& totals) {
    return Message::tr("findings %1, evaluations %2, probes reached %3, %4 s")
        .arg(totals.findings, totals.evaluations, totals.coverage, qRound(totals.seconds))
        .translated();
}

QString huntText(const HuntFinding& finding, const QString& toolchain) {
    QString text = Message::tr("%1  %2 in %3\n    %4\n")
                       .arg(finding.id == 0 ? Message::tr("(not in this store)").translated()
                                            : '#' + QString::number(finding.id),
                            nameOf(finding.kind), finding.pass, describe(finding.signature))
                       .translated();
    if (!finding.suspects.empty()) {
        const SourcePlace& first = finding.suspects.front();
        text += "    " +
                Message::tr("Suspect: %1, %2:%3").arg(first.function, first.path, first.line).translated() +
                '\n';
    }
    return text + "    " + commandFor(finding, toolchain) + "\n\n";
}

} // namespace

ExitStatus huntCommand(const QStringList& arguments, const std::stop_token& stop) {
    const Options options(
        "hunt", "", "Looks for bugs in LLVM, and confirms, reduces, localizes and saves each one.",
        {{"budget", "End after this long (default 60, unless --evaluations is given).", "SECONDS"},
         {"evaluations", "Try this many pairs of a program and a sequence.", "N"},
         {"method", "coverage, ctos or random.", "METHOD", "coverage"},
         {"seed", "Seed of the hunt (default 1).", "N"},
         {"programs", "Test the IR, C and C++ files under this folder. May be repeated.", "FOLDER"},
         {"sources", "Some of tests and csmith (default: both, or neither with --programs).", "LIST"},
         {"passes", "Put one of these passes into every sequence.", "LIST"},
         {"files", "Steer towards these source files of LLVM.", "LIST"},
         {"oracles", "Some of " + huntOracleNames.join(", ") + " (default: all).", "LIST"},
         {"dir", "Keep the hunt in this folder, and resume it if it is there.", "FOLDER"},
         {"shard", "Do part K of a hunt that N processes share.", "K/N", "1/1"},
         jobsOption,
         toolchainOption,
         storeOption,
         jsonOption},
        arguments);
    const HuntRequest request = requestOf(options);
    const Toolchain toolchain = prepareToolchain(stop, options.text("toolchain"));
    const HuntSnapshot result = [&] {
        ProgressLine line;
        return hunt(request, toolchain, stop, [&](const auto& snapshot) {
            line.show(Message::tr("Hunting"), huntText(snapshot->totals));
        });
    }();
    if (options.has("json")) {
        printJson(toJson(result));
        return ExitStatus::Done;
    }
    for (const HuntFinding& finding : result.findings)
        print(huntText(finding, toolchain.spec().name));
    for (const Message& note : result.notes)
        print(Message::tr("Note: %1").arg(note).translated() + '\n');
    print(Message::tr("In all: %1. The hunt is kept in %2.\n")
              .arg(huntText(result.totals), result.folder)
              .translated());
    if (result.totals.pending > 0)
        print(Message::tr("Failures that await triage: %1. Resume with --dir to finish them.\n")
                  .arg(result.totals.pending)
                  .translated());
    if (const auto saved = std::ranges::find_if(result.findings, &HuntFinding::id);
        saved != result.findings.end()) {
        QStringList words{"culprit", "export", QString::number(saved->id)};
        if (options.has("db"))
            words << "--db" << options.storePath();
        print(Message::tr("To write a finding up: %1\n").arg(shellWords(words)).translated());
    }
    return ExitStatus::Done;
}

} // namespace culprit::cli
