#pragma once

#include <QString>

namespace culprit {

/// A message of `core` in the window's language. `core` writes English, which is what is saved, exported and
/// sent to others, so it is translated only as it is shown. What is not recognized, such as a compiler's own
/// output, stays as it is.
QString translated(const QString& text);

} // namespace culprit
