#pragma once

#include <QString>

#include <optional>

namespace culprit {

/// The same constant of the type, such as "float", as older releases write it. `literal` is its bits after
/// `f0x`, a decimal to round, or a name such as `-inf`, `+qnan` or `+snan(0x1)`. Nothing if it does not fit
/// the type.
std::optional<QString> olderFloatLiteral(const QString& type, const QString& literal);

} // namespace culprit
