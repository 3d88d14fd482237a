#include "ui/widgets/Colours.h"

#include <cmath>

namespace culprit::colours {
namespace {

QColor overBase(const QPalette& palette, const QColor& colour, double opacity) {
    const QColor base = palette.color(QPalette::Base);
    const auto mix = [opacity](int from, int to) { return qRound(std::lerp(from, to, opacity)); };
    return {mix(base.red(), colour.red()), mix(base.green(), colour.green()),
            mix(base.blue(), colour.blue())};
}

} // namespace

bool isDark(const QPalette& palette) {
    return palette.color(QPalette::Base).lightness() < palette.color(QPalette::Text).lightness();
}

QColor warm(const QPalette& palette, double strength) {
    return overBase(palette, isDark(palette) ? QColor(0x8f4a00) : QColor(0xffab4d), strength);
}

QColor cool(const QPalette& palette, double strength) {
    return overBase(palette, QColor(0x2f8fe0), 0.28 * strength);
}

QColor warmInk(const QPalette& palette) {
    return isDark(palette) ? QColor(0xffc98a) : QColor(0x9c4000);
}

QColor coolInk(const QPalette& palette) {
    return isDark(palette) ? QColor(0x9fd0ff) : QColor(0x0b4fa3);
}

QColor mutedInk(const QPalette& palette) {
    return overBase(palette, palette.color(QPalette::Text), 0.66);
}

QColor rule(const QPalette& palette) {
    return overBase(palette, palette.color(QPalette::Text), 0.12);
}

} // namespace culprit::colours
