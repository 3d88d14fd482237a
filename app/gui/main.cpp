#include "core/input/Examples.h"
#include "core/support/EnumNames.h"
#include "core/support/Error.h"
#include "ui/window/MainWindow.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QScreen>

using namespace culprit;

namespace {

constexpr int usageStatus = 2;

/// Throws InputError.
void followCommandLine(MainWindow& window) {
    QCommandLineParser parser;
    parser.setApplicationDescription(
        QApplication::translate("main", "Shows where in LLVM an optimizer bug lives."));
    const QCommandLineOption help = parser.addHelpOption();
    const QCommandLineOption example(
        "example", QApplication::translate(
                       "main", "Start the bundled example named in place of FILE, or the first one."));
    const QCommandLineOption tool(
        "tool",
        QApplication::translate("main",
                                "Whose arguments ARGS are: opt or llc. With it, the search starts at once."),
        "TOOL", "auto");
    parser.addOptions({example, tool});
    parser.addPositionalArgument(
        "FILE",
        QApplication::translate("main", "An input, a report, a saved investigation, or a folder of reports."),
        "[FILE]");
    parser.addPositionalArgument(
        "ARGS",
        QApplication::translate("main", "Arguments for opt or clang. With them, the search starts at once."),
        "[-- ARGS]");
    if (!parser.parse(QApplication::arguments()))
        throw InputError(Message::verbatim(parser.errorText()));
    if (parser.isSet(help))
        parser.showHelp();

    const QStringList words = parser.positionalArguments();
    const std::optional<ToolKind> chosenTool = requestToolNamed(parser.value(tool));
    if (!chosenTool && parser.value(tool) != "auto")
        throw InputError(Message::tr("--tool takes opt or llc."));
    if (parser.isSet(example)) {
        const Example chosen = words.isEmpty() ? bundledExamples().front() : bundledExample(words.first());
        window.start(chosen.inputPath, words.size() > 1 ? words.mid(1) : chosen.arguments, chosenTool);
    } else if (words.size() > 1 || (!words.isEmpty() && parser.isSet(tool))) {
        window.start(words.first(), words.mid(1), chosenTool);
    } else if (!words.isEmpty()) {
        window.open(words.first());
    }
}

} // namespace

int main(int argc, char** argv) {
    QApplication application(argc, argv);
    MainWindow window;
    try {
        followCommandLine(window);
    } catch (const InputError& error) {
        QTextStream(stderr) << error.message().translated() << '\n';
        return usageStatus;
    }
    // At the screen's full height, its title bar would push the status bar out of sight.
    if (window.height() >= window.screen()->availableSize().height())
        window.showMaximized();
    else
        window.show();
    return QApplication::exec();
}
