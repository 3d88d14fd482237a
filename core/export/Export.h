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

/// From an investigation's JSON alone, with the user's home folder as `~`. Throws InputError if it ended
/// before there was a reproducer.
QString exportAs(const ExportFormat& format, const QJsonObject& investigation);

} // namespace culprit
