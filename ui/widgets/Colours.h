#pragma once

#include <QPalette>

/// Colours that are mixed from the palette, so they suit a light one and a dark one. Blue and orange stay
/// apart under every common colour blindness, and neither carries a meaning alone.
namespace culprit::colours {

bool isDark(const QPalette& palette);

/// Backgrounds for ordinary text. `strength` is from 0 to 1, and also orders them by lightness.
QColor warm(const QPalette& palette, double strength);
QColor cool(const QPalette& palette, double strength = 1);

/// For lines and text.
QColor warmInk(const QPalette& palette);
QColor coolInk(const QPalette& palette);
QColor mutedInk(const QPalette& palette);
QColor rule(const QPalette& palette);

} // namespace culprit::colours
