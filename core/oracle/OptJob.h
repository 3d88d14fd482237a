#pragma once

#include "core/model/Job.h"

namespace culprit {

// A job for `opt` has its pipeline as its first argument, unless legacy flags choose the passes.

Job optJob(const QByteArray& ir, const QString& passes, const QStringList& options = {});

/// Empty without a pipeline.
QString passesOf(const Job& job);
QStringList optionsOf(const Job& job);
void setPasses(Job& job, const QString& passes);

} // namespace culprit
