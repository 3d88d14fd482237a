#pragma once

#include <QStringList>

namespace culprit {

/// A command line that a shell splits into exactly these words.
QString shellWords(const QStringList& words);

} // namespace culprit
