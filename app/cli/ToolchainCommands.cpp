#include "app/cli/Commands.h"
#include "app/cli/Options.h"
#include "core/support/Error.h"
#include "core/toolchain/CacheUpkeep.h"
#include "core/toolchain/Inventory.h"
#include "core/toolchain/ToolchainBuilder.h"

#include <unistd.h>

namespace culprit::cli {
namespace {

ExitStatus add(const QStringList& arguments, const std::stop_token& stop) {
    const Options options(
        "toolchain add", "NAME",
        "Builds an instrumented LLVM. NAME is a packaged release, such as 22, or a name for one of your own.",
        {{"source", "Your checkout of llvm-project. It is only read.", "DIR"},
         {"llvm-config", "The llvm-config of its build tree or install prefix.", "PATH"},
         {"plugin", "The source of a pass plugin to build in: a file or a folder.", "PATH"},
         {"base", "The toolchain to add the plugin to.", "NAME", llvmRelease}},
        arguments);
    const auto given = [&](const char* name) {
        return options.has(name) ? std::optional(options.text(name)) : std::nullopt;
    };
    const ToolchainSpec spec = vet({options.positionals(1).front(), given("source"), given("llvm-config"),
                                    given("plugin"), given("base")});
    ProgressLine line;
    Toolchain::prepare(line.buildObserver(), stop, spec);
    spec.remember();
    return ExitStatus::Done;
}

ExitStatus list(const QStringList& arguments, const std::stop_token& /*stop*/) {
    const Messages states{Message::tr("not built"), Message::tr("not built"), Message::tr("out of date"),
                          Message::tr("ready"), Message::tr("ready, tuned")};
    const Options options("toolchain list", "", "Lists the toolchains.", {}, arguments);
    for (const ToolchainSpec& spec : ToolchainSpec::all()) {
        const ToolchainCache cache = ToolchainCache::locate(spec);
        const QString state = states.at(static_cast<int>(stateOf(cache))).translated();
        print(QString("%1  %2  %3  %4\n")
                  .arg(spec.name, state, spec.description().translated(), cache.buildFolder));
    }
    return ExitStatus::Done;
}

ExitStatus remove(const QStringList& arguments, const std::stop_token& /*stop*/) {
    const Options options("toolchain remove", "NAME", "Deletes what Culprit built. Your edits stay.", {},
                          arguments);
    removeToolchain(ToolchainCache::locate(ToolchainSpec::named(options.positionals(1).front())));
    return ExitStatus::Done;
}

ExitStatus tune(const QStringList& arguments, const std::stop_token& stop) {
    const Options options("toolchain tune", "[NAME]",
                          "Builds optimized runners, which are used from then on. It resumes if interrupted, "
                          "and the toolchain can be used meanwhile.",
                          {}, arguments.isEmpty() ? QStringList{llvmRelease} : arguments);
    const ToolchainSpec spec = ToolchainSpec::named(options.positionals(1).front());
    ProgressLine line;
    tuneToolchain(spec, line.buildObserver(), stop);
    spec.remember();
    return ExitStatus::Done;
}

constexpr std::array actions{
    Subcommand{"add", add, "build a packaged release, your own checkout, or either with your pass plugin"},
    Subcommand{"list", list, "list the toolchains"},
    Subcommand{"remove", remove, "delete one"},
    Subcommand{"tune", tune, "build optimized runners, which make searches faster"},
    Subcommand{"which", whichCommand, "say in which toolchains a bug reproduces"},
    Subcommand{"edit", editCommand, "print where to edit one of LLVM's files"},
    Subcommand{"check-fix", checkFixCommand, "rebuild with your edits and rerun every failing variant"},
    Subcommand{"patch", patchCommand, "print your edits to a packaged release as a patch"},
    Subcommand{"drop", dropCommand, "delete those edits"},
};

} // namespace

ExitStatus toolchainCommand(const QStringList& arguments, const std::stop_token& stop) {
    const QString name = arguments.value(0);
    for (const Subcommand& action : actions)
        if (name == action.name)
            return action.run(arguments.sliced(1), stop);
    const QString usage = "Usage: culprit toolchain ACTION [--help] ...\n" + summariesOf(actions);
    if (name != "--help" && name != "-h")
        throw InputError(name.isEmpty() ? Message::verbatim(usage)
                                        : Message::tr("There is no action \"%1\".\n%2").arg(name, usage));
    print(usage + '\n');
    return ExitStatus::Done;
}

ExitStatus optCommand(const QStringList& arguments, const std::stop_token& stop) {
    const bool isNamed = arguments.value(0) == "--toolchain";
    // Only the quick runner has the line tables for a crash's stack.
    const ToolchainCache cache =
        ToolchainCache::locate(ToolchainSpec::named(isNamed ? arguments.value(1) : llvmRelease))
            .withTuning(false);
    markUsed(cache);
    buildToolchain(cache, ProgressLine().buildObserver(), stop);
    QByteArrayList words{"opt"};
    for (const QString& argument : arguments.mid(isNamed ? 2 : 0))
        words += QFile::encodeName(argument);
    std::vector<char*> pointers;
    for (QByteArray& word : words)
        pointers.push_back(word.data());
    pointers.push_back(nullptr);
    setenv("LLVM_SYMBOLIZER_PATH", QFile::encodeName(stockTool("llvm-symbolizer")), 0);
    execv(QFile::encodeName(cache.runner()), pointers.data());
    throw ToolchainError(Message::tr("Cannot start %1: %2").arg(cache.runner(), qt_error_string()));
}

} // namespace culprit::cli
