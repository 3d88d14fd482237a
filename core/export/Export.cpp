#include "core/export/Export.h"

#include "core/export/Formats.h"
#include "core/export/Sharing.h"

namespace culprit {

const std::vector<ExportFormat>& exportFormats() {
    static const std::vector<ExportFormat> all{{"markdown", "md", formats::markdown},
                                               {"lit", "ll", formats::lit},
                                               {"html", "html", formats::html},
                                               {"sarif", "sarif", formats::sarif},
                                               {"csv", "csv", formats::csv}};
    return all;
}

QString exportAs(const ExportFormat& format, const QJsonObject& investigation) {
    return format.write(fitToShare(investigation));
}

} // namespace culprit
