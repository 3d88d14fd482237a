#pragma once

#include <QStringList>

namespace culprit {

/// LLVM's regression inputs under a folder, in a fixed order.
QStringList litFiles(const QString& folder, qint64 maxBytes);

/// `opt`'s arguments for each RUN line that needs no shell and touches no file but the test. They leave out
/// the input, which is meant to come on standard input.
QList<QStringList> litRuns(const QString& test);

/// Whether the test is expected to fail, or expects `opt` to.
bool isMeantToFail(const QString& test);

} // namespace culprit
