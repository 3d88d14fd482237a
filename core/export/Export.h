#pragma once

#include "core/export/WriteUp.h"

#include <vector>

namespace culprit {

struct ExportFormat {
    QString name;
    QString suffix;
    QString (*write)(const formats::WriteUp& writeUp);
};

const std::vector<ExportFormat>& exportFormats();

/// Throws InputError if the format cannot hold the investigation.
QString exportAs(const ExportFormat& format, const SavedInvestigation& investigation);

} // namespace culprit
