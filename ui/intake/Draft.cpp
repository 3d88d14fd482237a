#include "ui/intake/Draft.h"

#include "core/report/Report.h"

namespace culprit {

void Draft::editInput(const QString& path) {
    leaveInput();
    m_request.inputPath = path;
    if (m_argumentsWereUsed && hasReportSuffix(path))
        forgetCommand();
    emit changed();
}

void Draft::editArguments(const QStringList& arguments) {
    m_request.arguments = arguments;
    m_argumentsWereUsed = false;
    emit changed();
}

void Draft::editOptions(const Request& options) {
    m_request.tool = options.tool;
    takeOptions(options);
    emit changed();
}

void Draft::setToolchain(const ToolchainSpec& toolchain) {
    m_toolchain = toolchain;
    emit toolchainChanged(toolchain);
    emit changed();
}

void Draft::replaceInput(const QString& path, const QStringList& arguments, const QString& title,
                         std::optional<ToolKind> tool) {
    leaveInput();
    m_request.inputPath = path;
    m_request.title = title;
    m_request.tool = tool;
    editArguments(arguments);
}

void Draft::showSaved(const SavedInvestigation& investigation) {
    if (!m_ownOptions)
        m_ownOptions = m_request;
    const Request& saved = investigation.request;
    const std::optional<Job>& compilation = investigation.snapshot.compilation;
    takeOptions(saved);
    m_request.inputPath.clear();
    m_request.title = saved.inputName();
    m_request.tool = compilation ? std::nullopt : saved.tool;
    editArguments(compilation ? compilation->arguments : saved.arguments);
}

void Draft::locateSaved(const QString& path) {
    m_request.inputPath = path;
    emit changed();
}

void Draft::takeOptions(const Request& options) {
    m_request.method = options.method;
    m_request.oracle = options.oracle;
    m_request.oracleScript = options.oracleScript;
    m_request.seed = options.seed;
    m_request.budgetSeconds = options.budgetSeconds;
}

void Draft::leaveInput() {
    m_request.title.clear();
    if (const std::optional<Request> own = std::exchange(m_ownOptions, {})) {
        takeOptions(*own);
        forgetCommand();
    }
}

void Draft::forgetCommand() {
    m_request.arguments.clear();
    m_request.tool = std::nullopt;
}

} // namespace culprit
