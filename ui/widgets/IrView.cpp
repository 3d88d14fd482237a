#include "ui/widgets/IrView.h"

#include "ui/widgets/Colours.h"
#include "ui/widgets/SpanFormat.h"

#include <Qsci/qscilexercustom.h>

namespace culprit {
namespace {

constexpr int changeMargin = 1;
constexpr int changedPaper = 0;
constexpr int changedSign = 1;
constexpr int difference = 8;
/// A token's style has the number of its kind.
constexpr int tokenStyles = static_cast<int>(IrToken::Kind::Label) + 1;
constexpr int paddingStyle = tokenStyles;

class IrLexer : public QsciLexerCustom {
public:
    using QsciLexerCustom::QsciLexerCustom;

    [[nodiscard]] const char* language() const override { return "LLVM IR"; }
    [[nodiscard]] QString description(int style) const override {
        return style <= paddingStyle ? QString::number(style) : QString();
    }

    void styleText(int start, int end) override {
        QByteArray bytes(end - start + 1, '\0');
        editor()->SendScintilla(QsciScintilla::SCI_GETTEXTRANGE, start, end, bytes.data());
        bytes.chop(1);
        QByteArray styles;
        // As Latin-1, each byte is one character.
        for (const QString& line : QString::fromLatin1(bytes).split('\n')) {
            for (const IrToken& token : irTokens(line))
                styles.append(token.text.size(), static_cast<char>(token.kind));
            styles += '\0';
        }
        startStyling(start);
        editor()->SendScintilla(QsciScintilla::SCI_SETSTYLINGEX, static_cast<std::uintptr_t>(bytes.size()),
                                styles.constData());
    }
};

} // namespace

IrView::IrView(const QString& objectName, Side side) : CodeView(objectName), m_side(side) {
    auto* ir = new IrLexer(this);
    ir->setDefaultFont(codeFont());
    for (int style = 0; style <= paddingStyle; ++style) {
        QFont font = codeFont();
        font.setBold(isBold(static_cast<IrToken::Kind>(style)));
        ir->setFont(font, style);
    }
    setLexer(ir);
    // A jump into a long module then does not wait for all that comes before it.
    SendScintilla(SCI_SETIDLESTYLING, SC_IDLESTYLING_TOVISIBLE);
    markerDefine(Background, changedPaper);
    markerDefine(side == Side::Before ? Minus : Plus, changedSign);
    setMarginWidth(changeMargin, "00");
    setMarginMarkerMask(changeMargin, 1 << changedSign);
    indicatorDefine(StraightBoxIndicator, difference);
    setIndicatorDrawUnder(true, difference);
    setAnnotationDisplay(AnnotationStandard);
    IrView::applyPalette();
}

void IrView::setIr(const QString& ir) {
    clearAnnotations();
    replaceText(ir);
}

void IrView::markLines(int first, int count) {
    for (int line = first; line < first + count; ++line)
        SendScintilla(SCI_MARKERADDSET, line, (1 << changedPaper) | (1 << changedSign));
}

void IrView::markDifference(int line, const QString& other) {
    const QByteArray own = text(line).toUtf8();
    const QByteArray theirs = other.toUtf8();
    const auto same = std::ranges::mismatch(own, theirs).in1 - own.begin();
    const auto sameAtEnd =
        std::mismatch(own.rbegin(), own.rend() - same, theirs.rbegin(), theirs.rend() - same).first -
        own.rbegin();
    SendScintilla(SCI_SETINDICATORCURRENT, difference);
    SendScintilla(SCI_INDICATORFILLRANGE, SendScintilla(SCI_POSITIONFROMLINE, line) + same,
                  static_cast<long>(own.size() - same - sameAtEnd));
}

void IrView::padBefore(int line, int rows) {
    // Rows can only go below a line.
    if (rows > 0)
        annotate(std::max(0, line - 1), QString(rows - 1, '\n') + ' ', paddingStyle);
}

void IrView::applyPalette() {
    CodeView::applyPalette();
    const QPalette current = palette();
    for (int style = 0; style < tokenStyles; ++style)
        lexer()->setColor(inkOf(static_cast<IrToken::Kind>(style), current), style);
    const bool before = m_side == Side::Before;
    setMarkerBackgroundColor(before ? removedPaper(current) : addedPaper(current), changedPaper);
    setMarkerBackgroundColor(current.color(QPalette::Text), changedSign);
    setMarkerForegroundColor(current.color(QPalette::Window), changedSign);
    const QColor stress = before ? colours::warm(current, 0.8) : colours::cool(current, 1.4);
    setIndicatorForegroundColor(stress, difference);
    setIndicatorOutlineColor(stress, difference);
}

} // namespace culprit
