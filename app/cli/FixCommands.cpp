#include "app/cli/Commands.h"
#include "app/cli/InputOptions.h"
#include "core/fix/FixCheck.h"
#include "core/fix/Overlay.h"
#include "core/fix/Presence.h"
#include "core/investigation/Investigation.h"
#include "core/support/EnumNames.h"
#include "core/support/Error.h"

namespace culprit::cli {
namespace {

using Leftover = FixReport::Leftover;

ToolchainSpec specFrom(const Options& options) {
    return ToolchainSpec::named(options.text("toolchain"));
}

QString conclusionOf(const FixReport& report) {
    const auto failing = std::ranges::count_if(report.leftovers, [](const Leftover& leftover) {
        return leftover.kind != Leftover::Kind::Undecided;
    });
    const Message verdict = report.verdict == FixState::Fixed ? Message::tr("No variant tried still fails")
                            : report.verdict == FixState::Incomplete
                                ? Message::tr("The fix is incomplete")
                                : Message::tr("The original input does not pass");
    return Message::tr("%1: of %2 runs that failed, %3 now pass and %4 still fail.\n")
        .arg(verdict, report.variants, report.variants - std::ssize(report.leftovers), failing)
        .translated();
}

/// Each outcome once, with a few of its variants.
QString leftoversText(const FixReport& report) {
    constexpr qsizetype shownOutcomes = 5;
    constexpr qsizetype shownVariants = 3;
    constexpr qsizetype shownCharacters = 100;
    const Messages headings{Message::tr("The same failure"), Message::tr("Another failure"),
                            Message::tr("No verdict")};
    const auto brief = [](const Message& text) {
        const QString line = text.translated().simplified();
        return line.size() > shownCharacters ? line.left(shownCharacters) + "…" : line;
    };
    QMap<std::pair<Leftover::Kind, QString>, QStringList> variants;
    for (const Leftover& leftover : report.leftovers)
        variants[{leftover.kind,
                  leftover.kind == Leftover::Kind::SameFailure ? "" : ": " + brief(leftover.outcome)}] +=
            leftover.variant.isEmpty() ? Message::tr("the original").translated() : brief(leftover.variant);
    QString text;
    for (const auto& outcome : variants.keys().mid(0, shownOutcomes)) {
        QStringList names = variants[outcome];
        const QString count = QString::number(names.size());
        names.removeDuplicates();
        text += QString("%1 (%2)%3\n  %4\n")
                    .arg(headings[static_cast<int>(outcome.first)].translated(), count, outcome.second,
                         names.mid(0, shownVariants).join("\n  "));
    }
    return text.isEmpty()
               ? text
               : text +
                     Message::tr("--json lists them all, with their programs and arguments.\n").translated();
}

QJsonObject reportJson(const FixReport& report, bool isUnconfirmed) {
    static const QStringList verdicts{"fixed", "incomplete", "not-fixed"};
    static const QStringList kinds{"same-failure", "other-failure", "undecided"};
    QJsonArray entries;
    for (const Leftover& leftover : report.leftovers)
        entries += QJsonObject{{"kind", kinds[static_cast<int>(leftover.kind)]},
                               {"variant", leftover.variant.english()},
                               {"outcome", leftover.outcome.english()},
                               {"program", QString(leftover.job.input)},
                               {"args", QJsonArray::fromStringList(leftover.job.arguments)}};
    return {{"verdict", verdicts[static_cast<int>(report.verdict)]},
            {"unconfirmed", isUnconfirmed},
            {"variants", report.variants},
            {"leftovers", entries}};
}

} // namespace

ExitStatus whichCommand(const QStringList& arguments, const std::stop_token& stop) {
    InputOptions options("toolchain which", "Says in which toolchains a bug reproduces.", {}, arguments);
    const std::vector<Presence> found = findPresence(options.request(), ProgressLine().buildObserver(), stop);
    QJsonArray entries;
    QString lines;
    for (const auto& [name, failure, dismissal, obstacle] : found) {
        const QString status = !obstacle.isEmpty()    ? "not-tried"
                               : !failure             ? nameIn(statusNames, dismissal.status)
                               : failure->unconfirmed ? "unconfirmed"
                                                      : "reproduced";
        const Message detail = !obstacle.isEmpty() ? obstacle
                               : !failure          ? dismissal.reason
                               : failure->unconfirmed
                                   ? Message::tr("The behaviour changes at %1.").arg(failure->pass)
                                   : describe(failure->signature);
        entries += QJsonObject{{"name", name}, {"status", status}, {"detail", detail.english()}};
        lines +=
            QString("%1  %2  %3").arg(name, status, detail.translated().section('\n', 0, 0)).trimmed() + '\n';
    }
    options.printResult({{"toolchains", entries}}, lines);
    if (std::ranges::any_of(found, [](const Presence& presence) { return presence.failure.has_value(); }))
        return ExitStatus::Done;
    const auto isUndecided = [](const Presence& presence) {
        return presence.obstacle.isEmpty() && presence.dismissal.status == Status::Undecided;
    };
    return std::ranges::any_of(found, isUndecided) ? ExitStatus::Undecided : ExitStatus::NotReproduced;
}

ExitStatus checkFixCommand(const QStringList& arguments, const std::stop_token& stop) {
    InputOptions options(
        "toolchain check-fix",
        "Finds variants that fail without your edits, then rebuilds with them and reruns each.", limitOptions,
        arguments);
    Request request = options.request();
    options.applyLimits(request);
    std::optional<ProgressLine> line(std::in_place);
    const Toolchain toolchain = Toolchain::prepareUnedited(line->buildObserver(), stop, specFrom(options));
    line->show(Message::tr("Finding variants that fail without the edits"));
    const Snapshot before = investigate(request, toolchain, stop);
    if (before.stopped)
        throw Stopped();
    if (!before.failure) {
        line.reset();
        printError(Message::sentences(
            {before.status == Status::Undecided
                 ? Message::tr("The fix was not checked.")
                 : Message::tr("There is nothing to fix in the compiler as it was last used."),
             before.message}));
        return exitStatusOf(before.status);
    }
    const FixReport report = checkFix(before, toolchain, line->buildObserver(), stop);
    line.reset();
    const bool isUnconfirmed = before.failure->unconfirmed;
    QString text = conclusionOf(report) + leftoversText(report);
    if (isUnconfirmed)
        text += Message::tr("The failure is unconfirmed: LLVM was not shown to be wrong without the edits.\n")
                    .translated();
    options.printResult(reportJson(report, isUnconfirmed), text);
    return ExitStatus::Done;
}

ExitStatus editCommand(const QStringList& arguments, const std::stop_token& stop) {
    const Options options(
        "toolchain edit", "PATH",
        "Prints the file to edit for a PATH of the ranking. For a packaged release it is a copy.",
        {toolchainOption}, arguments);
    const QString path = options.positionals(1).front();
    const ToolchainSpec spec = specFrom(options);
    if (!QFile::exists(ToolchainCache::locate(spec).sourceFolder))
        prepareToolchain(stop, spec.name);
    print(Overlay(spec).editableFile(path) + '\n');
    return ExitStatus::Done;
}

ExitStatus patchCommand(const QStringList& arguments, const std::stop_token& /*stop*/) {
    const Options options("toolchain patch", "", "Prints your edits to a packaged release as a patch.",
                          {toolchainOption}, arguments);
    printBytes(Overlay(specFrom(options)).patch());
    return ExitStatus::Done;
}

ExitStatus dropCommand(const QStringList& arguments, const std::stop_token& /*stop*/) {
    const Options options("toolchain drop", "", "Deletes your edits to a packaged release.",
                          {toolchainOption}, arguments);
    Overlay(specFrom(options)).drop();
    return ExitStatus::Done;
}

} // namespace culprit::cli
