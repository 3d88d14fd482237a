#pragma once

#include "core/report/ReportText.h"

#include <QStringList>

namespace culprit {

// Each triple here is empty if nothing tells of a target, or if it is this machine's.

/// The triple that `--target` or `-mtriple` gives, whatever it is.
QString statedTriple(const QStringList& arguments);

/// Whether its code can run on this machine.
bool isNative(const QString& triple);

/// From values such as `-march=rv32i`, `-mcpu=neoverse-v2` or `-mattr=+sve`.
QString tripleForFlags(const QStringList& arguments);

/// From headers of intrinsics, and the intrinsics themselves.
QString tripleForCode(const QString& code);

/// From a crash dump, or else the title, or else the prose.
QString tripleForReport(const ReportLines& lines);

/// The argument that turns on scalable vectors, if `code` has them and says nothing of its features.
QStringList vectorFeatures(const QString& triple, const QString& code, bool isIr);

} // namespace culprit
