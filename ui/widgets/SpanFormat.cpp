#include "ui/widgets/SpanFormat.h"

#include "ui/widgets/Colours.h"

#include <QFontDatabase>

namespace culprit {

QFont codeFont() {
    return QFontDatabase::systemFont(QFontDatabase::FixedFont);
}

QTextCharFormat formatOf(Span::Style style, const QPalette& palette, const QFont& font) {
    using enum Span::Style;
    const auto among = [style](std::initializer_list<Span::Style> styles) {
        return std::ranges::find(styles, style) != styles.end();
    };
    QTextCharFormat format;
    if (among({Heading, Section, Strong, Marked}))
        format.setFontWeight(QFont::Bold);
    if (among({Code, Quoted, Expected, Actual, IrKept, IrAdded, IrRemoved}))
        format.setFontFamilies({codeFont().family()});
    if (style == Heading)
        format.setFontPointSize(font.pointSizeF() * 1.2);
    if (among({Muted, Bullet}))
        format.setForeground(colours::mutedInk(palette));
    if (among({Quoted, Struck}))
        format.setBackground(colours::rule(palette));
    if (among({Added, Expected}))
        format.setBackground(colours::cool(palette));
    if (among({Actual, Moved, Marked}))
        format.setBackground(colours::warm(palette, 0.6));
    format.setFontStrikeOut(style == Struck);
    return format;
}

QColor inkOf(IrToken::Kind kind, const QPalette& palette) {
    using enum IrToken::Kind;
    if (kind == Opcode || kind == Type)
        return colours::coolInk(palette);
    if (kind == Literal || kind == Global)
        return colours::warmInk(palette);
    return kind == Comment || kind == Attribute ? colours::mutedInk(palette) : palette.color(QPalette::Text);
}

bool isBold(IrToken::Kind kind) {
    return kind == IrToken::Kind::Opcode || kind == IrToken::Kind::Global || kind == IrToken::Kind::Label;
}

QColor addedPaper(const QPalette& palette) {
    return colours::cool(palette, 0.6);
}

QColor removedPaper(const QPalette& palette) {
    return colours::warm(palette, 0.35);
}

} // namespace culprit
