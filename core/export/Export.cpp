#include "core/export/Export.h"

namespace culprit {

const std::vector<ExportFormat>& exportFormats() {
    static const std::vector<ExportFormat> all{{"markdown", "md", formats::markdown},
                                               {"lit", "ll", formats::lit},
                                               {"html", "html", formats::html},
                                               {"sarif", "sarif", formats::sarif},
                                               {"csv", "csv", formats::csv}};
    return all;
}

QString exportAs(const ExportFormat& format, const SavedInvestigation& investigation) {
    return format.write(formats::WriteUp(investigation));
}

} // namespace culprit
