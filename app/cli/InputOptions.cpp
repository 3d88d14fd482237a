#include "app/cli/InputOptions.h"

#include "core/input/Examples.h"
#include "core/support/Files.h"

namespace culprit::cli {
namespace {

qsizetype separatorIn(const QStringList& arguments) {
    return arguments.contains("--") ? arguments.indexOf("--") : arguments.size();
}

} // namespace

InputOptions::InputOptions(const QString& command, const QString& purpose,
                           const QList<QCommandLineOption>& own, const QStringList& arguments)
    : Options(
          command, "INPUT [-- ARGS]",
          purpose +
              "\nINPUT is a .ll, .bc, C or C++ file, a bug report, or - for a report on standard input.\n"
              "ARGS are opt's arguments, such as -passes=instcombine, or for C and C++ also clang's, such\n"
              "as -O2. A report needs none.",
          own + QList<QCommandLineOption>{{"oracle",
                                           "What counts as failing: auto, crash, run, refine or script:PATH.",
                                           "ORACLE", "auto"},
                                          {"tool", "Whose arguments ARGS are: opt or llc.", "TOOL", "auto"},
                                          {"line", "Use the code at this line of the report.", "N"},
                                          toolchainOption,
                                          {"example", "Use a bundled example instead of INPUT.", "NAME"},
                                          jsonOption},
          arguments.first(separatorIn(arguments))),
      m_compilerArguments(arguments.mid(separatorIn(arguments) + 1)) {}

Request InputOptions::request() {
    Request request{.arguments = m_compilerArguments, .reportLine = wholeNumber("line", 1)};
    std::ignore = choice("tool", QStringList{"auto"} + requestToolNames);
    request.tool = requestToolNamed(text("tool"));
    if (has("example")) {
        std::ignore = positionals(0);
        const Example example = bundledExample(text("example"));
        request.inputPath = example.inputPath;
        if (request.arguments.isEmpty())
            request.arguments = example.arguments;
    } else {
        request.inputPath = positionals(1).front();
    }
    if (text("oracle").startsWith("script:")) {
        request.oracle = OracleKind::Script;
        request.oracleScript = text("oracle").section(':', 1);
    } else {
        request.oracle = static_cast<OracleKind>(
            choice("oracle", QStringList(oracleNames).replaceInStrings("script", "script:PATH")));
    }
    if (request.inputPath == "-") {
        const QByteArray report = readStandardInput();
        request.inputPath = m_scratch.emplace().filePath("standard-input.md");
        request.title = "standard input";
        writeFile(request.inputPath, report);
    }
    return request;
}

} // namespace culprit::cli
