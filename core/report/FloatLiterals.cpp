#include "core/report/FloatLiterals.h"

#include <algorithm>
#include <array>
#include <bit>

namespace culprit {
namespace {

struct Format {
    const char* type;
    const char* prefix;
    int bits;
    /// Set for those of at most 64 bits.
    int fractionBits = 0;
};

constexpr std::array formats{Format{"half", "0xH", 16, 10},  Format{"bfloat", "0xR", 16, 7},
                             Format{"float", "0x", 32, 23},  Format{"double", "0x", 64, 52},
                             Format{"x86_fp80", "0xK", 80},  Format{"fp128", "0xL", 128},
                             Format{"ppc_fp128", "0xM", 128}};

QString hex(quint64 value, int bits) {
    return QString::number(value, 16).toUpper().rightJustified(bits / 4, '0');
}

/// Empty if the type has no such value.
QString digitsOfValue(const Format& format, const QString& literal) {
    if (literal.contains('.'))
        return format.bits == 32 ? hex(std::bit_cast<quint32>(literal.toFloat()), 32) : QString();
    if (format.fractionBits == 0 || literal.isEmpty())
        return {};
    const quint64 sign = quint64{1} << (format.bits - 1);
    const quint64 quiet = quint64{1} << (format.fractionBits - 1);
    const quint64 infinity = sign - 2 * quiet;
    const quint64 payload = literal.section('x', 1).remove(')').toULongLong(nullptr, 16);
    const bool isQuiet = !literal.contains("inf") && !literal.contains("snan");
    return payload >= quiet
               ? QString()
               : hex((literal.startsWith('-') ? sign : 0) | infinity | (isQuiet ? quiet : 0) | payload,
                     format.bits);
}

/// A float is written as the double of the same value. A conversion would make a signalling NaN quiet.
quint64 widened(quint32 bits) {
    constexpr quint32 exponent = 0x7F80'0000;
    constexpr quint32 fraction = 0x007F'FFFF;
    if ((bits & exponent) != exponent)
        return std::bit_cast<quint64>(double{std::bit_cast<float>(bits)});
    return quint64{bits >> 31} << 63 | quint64{0x7FF} << 52 | quint64{bits & fraction} << 29;
}

} // namespace

std::optional<QString> olderFloatLiteral(const QString& type, const QString& literal) {
    const auto* format =
        std::ranges::find(formats, type, [](const Format& known) { return QString(known.type); });
    if (format == formats.end())
        return std::nullopt;
    QString digits = literal.startsWith("f0x") ? literal.sliced(3) : digitsOfValue(*format, literal);
    if (digits.size() * 4 != format->bits)
        return std::nullopt;
    if (format->bits == 32)
        digits = hex(widened(digits.toUInt(nullptr, 16)), 64);
    // The older notation has the low half first.
    if (format->bits == 128)
        digits = digits.last(16) + digits.first(16);
    return format->prefix + digits;
}

} // namespace culprit
