#include "app/cli/Commands.h"
#include "app/cli/Interruption.h"
#include "core/autosave/InvestigateAndSave.h"
#include "core/support/Language.h"

namespace {

using namespace culprit;
using namespace culprit::cli;

constexpr std::array commands{
    Subcommand{"localize", localizeCommand, "find where in LLVM a crash, hang or miscompilation comes from"},
    Subcommand{"reduce", reduceCommand,
               "shrink the IR, the passes and the options while the same failure holds"},
    Subcommand{"hunt", huntCommand, "look for new bugs, and reduce, localize and save each one"},
    Subcommand{"check", checkCommand, "look for an input on which optimized IR is wrong"},
    Subcommand{"list", listCommand, "list saved investigations"},
    Subcommand{"show", showCommand, "print a saved investigation"},
    Subcommand{"continue", continueCommand, "finish a saved search, or search longer"},
    Subcommand{"delete", deleteCommand, "delete a saved investigation"},
    Subcommand{"compare", compareCommand, "show how two saved investigations differ"},
    Subcommand{"triage", triageCommand, "investigate a folder of reports, and group the duplicates"},
    Subcommand{"pipeline", pipelineCommand, "show what each pass of a saved investigation did to the IR"},
    Subcommand{"export", exportCommand,
               "write a saved investigation as an issue, a lit test, HTML, SARIF or CSV"},
    Subcommand{"bench", benchCommand, "measure accuracy on bugs whose fixes are known"},
    Subcommand{"opt", optCommand, "run the instrumented opt, which has assertions, once"},
    Subcommand{"toolchain", toolchainCommand, "add or tune an instrumented LLVM, and check a fix on it"},
};

QString usage() {
    return "Usage: culprit COMMAND [--help] ...\n" + summariesOf(commands) +
           "\n\nExample: culprit localize bug.ll -- -passes=instcombine\n";
}

ExitStatus dispatch(const QStringList& arguments) {
    const QString name = arguments.value(1);
    if (name == "--version" || name == "--help" || name == "-h") {
        print(name == "--version" ? "culprit " CULPRIT_VERSION "\n" : usage());
        return ExitStatus::Done;
    }
    for (const Subcommand& command : commands)
        if (name == command.name)
            return command.run(arguments.mid(2), stopOnInterrupt());
    throw InputError(Message::lines({name.isEmpty() ? Message::tr("A command is needed.")
                                                    : Message::tr("There is no command \"%1\".").arg(name),
                                     Message::verbatim(usage().trimmed())}));
}

int fail(ExitStatus status, const Message& message) {
    printError(message);
    return static_cast<int>(status);
}

} // namespace

int main(int argc, char** argv) {
    QCoreApplication application(argc, argv);
    useLanguage(QLocale(), &application);
    try {
        return static_cast<int>(dispatch(QCoreApplication::arguments()));
    } catch (const InputError& error) {
        return fail(ExitStatus::BadInput, error.message());
    } catch (const NowUndecided& error) {
        return fail(ExitStatus::Undecided, error.message());
    } catch (const NoLongerFails& error) {
        return fail(ExitStatus::NotReproduced, error.message());
    } catch (const Error& error) {
        return fail(ExitStatus::Internal, error.message());
    } catch (const Stopped&) {
        return fail(ExitStatus::Internal, Message::tr("Interrupted."));
    } catch (const std::exception& error) {
        return fail(ExitStatus::Internal, Message::verbatim(error.what()));
    }
}
