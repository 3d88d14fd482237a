#include "core/model/SavedInvestigation.h"

#include "core/model/StockTools.h"
#include "core/support/EnumNames.h"

#include <QTextStream>

namespace culprit {

std::optional<Job> sourceOf(const SavedInvestigation& investigation) {
    const Request& request = investigation.request;
    if (const auto& reading = investigation.snapshot.reading)
        return reading->language == "ll" ? std::nullopt : reading;
    if (!isCOrCxx(request.inputPath) || investigation.input.isEmpty())
        return std::nullopt;
    return Job{QTextStream(investigation.input).readAll().replace("\r\n", "\n").toUtf8(), request.arguments,
               ToolKind::Clang, languageOf(request.inputPath)};
}

QStringList optionsOf(const SavedInvestigation& investigation) {
    const Request& request = investigation.request;
    QStringList options;
    if (const QString& name = investigation.snapshot.toolchain; !name.isEmpty() && name != llvmRelease)
        options << "--toolchain" << name;
    if (request.tool)
        options << "--tool" << nameIn(toolNames, *request.tool);
    if (request.oracle != OracleKind::Auto)
        options << "--oracle"
                << (request.oracle == OracleKind::Script ? "script:" + request.oracleScript
                                                         : nameIn(oracleNames, request.oracle));
    return options;
}

} // namespace culprit
