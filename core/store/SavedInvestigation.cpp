#include "core/store/SavedInvestigation.h"

#include "core/input/ClangInput.h"
#include "core/json/SnapshotJson.h"
#include "core/support/EnumNames.h"
#include "core/support/Json.h"
#include "core/model/StockTools.h"

#include <QFileInfo>
#include <QTextStream>

namespace culprit {
namespace {

/// The C or C++ that the IR came from, whether in a report or in a file of its own.
std::optional<Reading> sourceOf(const SavedInvestigation& investigation) {
    const Request& request = investigation.request;
    if (const auto& reading = investigation.snapshot.reading)
        return reading->suffix == "ll" ? std::nullopt : reading;
    if (!isCOrCxx(request.inputPath) || investigation.input.isEmpty())
        return std::nullopt;
    return Reading{QFileInfo(request.inputPath).suffix(),
                   QTextStream(investigation.input).readAll().replace("\r\n", "\n"), request.arguments};
}

/// What `culprit localize` needs besides the source and its arguments.
QStringList optionsOf(const SavedInvestigation& investigation) {
    const Request& request = investigation.request;
    QStringList options;
    if (const QString& name = investigation.snapshot.toolchain; !name.isEmpty() && name != llvmRelease)
        options << "--toolchain" << name;
    if (request.tool != Tool::Auto)
        options << "--tool" << nameIn(toolNames, request.tool);
    if (request.oracle != OracleKind::Auto)
        options << "--oracle"
                << (request.oracle == OracleKind::Script ? "script:" + request.oracleScript
                                                         : nameIn(oracleNames, request.oracle));
    return options;
}

} // namespace

QJsonObject toJson(const SavedInvestigation& investigation) {
    QJsonObject json = toJson(investigation.snapshot);
    json["annotations"] = arrayOf(investigation.annotations, [](const Annotation& annotation) {
        return QJsonObject{{"path", annotation.path},
                           {"name", annotation.function},
                           {"line", annotation.line},
                           {"ruled-out", annotation.ruledOut},
                           {"text", annotation.text}};
    });
    if (const auto source = sourceOf(investigation))
        json["source"] =
            QJsonObject{{"language", source->suffix == "c" || source->suffix == "i" ? "c" : "cpp"},
                        {"code", source->code},
                        {"args", QJsonArray::fromStringList(source->arguments)},
                        {"options", QJsonArray::fromStringList(optionsOf(investigation))}};
    return json;
}

} // namespace culprit
