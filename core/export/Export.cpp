#include "core/export/Export.h"

#include "core/export/Formats.h"
#include "core/support/Error.h"
#include "core/support/PlainText.h"

#include <QDir>
#include <QRegularExpression>

namespace culprit {
namespace {

/// Without home folders and control characters.
QJsonValue fitToShare(const QJsonValue& value, const QRegularExpression& home) {
    if (value.isString())
        return withoutControls(value.toString().remove('\r')).replace(home, "~");
    QJsonArray array = value.toArray();
    for (QJsonValueRef item : array)
        item = fitToShare(item, home);
    QJsonObject object = value.toObject();
    for (QJsonValueRef item : object)
        item = fitToShare(item, home);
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
    // The store may have come from another account.
    const QString own =
        QDir::homePath() == "/" ? "" : QRegularExpression::escape(QDir::homePath()) + R"((?![-\w])|)";
    const QRegularExpression home(own + R"((?<![\w.])/(home|Users)/[-\w.]+)");
    return format.write(fitToShare(investigation, home).toObject());
}

} // namespace culprit
