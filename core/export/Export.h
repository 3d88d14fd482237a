#pragma once

#include <QJsonObject>
#include <QStringList>

#include <vector>

namespace culprit {

struct ExportFormat {
    QString name;
    QString suffix;
    QString (*write)(const QJsonObject& investigation);
};

const std::vector<ExportFormat>& exportFormats();

/// From an investigation's JSON alone, made fit to share. Throws InputError if the format cannot hold it.
QString exportAs(const ExportFormat& format, const QJsonObject& investigation);

} // namespace culprit
