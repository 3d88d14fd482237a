#pragma once

#include <QString>

namespace culprit {

/// Whether the character would drive a terminal or reorder the text around it.
bool isControl(char32_t character);

/// With `?` for each such character. The result is valid UTF-16, without which no regular expression matches.
QString withoutControls(const QString& text);

/// With `~` for home folders, the user's own and any other account's.
QString withoutHome(QString text);

} // namespace culprit
