#include "core/export/Export.h"

#include "core/export/Formats.h"
#include "core/support/Error.h"
#include "core/support/PlainText.h"

namespace culprit {
namespace {

/// Without home folders and control characters.
QJsonValue fitToShare(const QJsonValue& value) {
    if (value.isString())
        return withoutHome(withoutControls(value.toString().remove('\r')));
    QJsonArray array = value.toArray();
    for (QJsonValueRef item : array)
        item = fitToShare(item);
    QJsonObject object = value.toObject();
    for (QJsonValueRef item : object)
        item = fitToShare(item);
    return value.isArray() ? array : value.isObject() ? object : value;
}

} // namespace

const std::vector<ExportFormat>& exportFormats() {
    static const std::vector<ExportFormat> all{{"markdown", "md", formats::markdown},
                                               {"lit", "ll", formats::lit},
                                               {"html", "html", formats::html},
                                               {"sarif", "sarif", formats::sarif},
                                               {"csv", "csv", formats::csv}};
    return all;
}

QString exportAs(const ExportFormat& format, const QJsonObject& investigation) {
    if (!investigation.contains("reproducer"))
        throw InputError("This investigation ended before the guilty pass was found.");
    return format.write(fitToShare(investigation).toObject());
}

} // namespace culprit
