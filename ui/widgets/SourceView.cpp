#include "ui/widgets/SourceView.h"

#include "ui/models/Wording.h"
#include "ui/widgets/Colours.h"

#include <QFontDatabase>
#include <QKeyEvent>
#include <Qsci/qscilexercpp.h>

namespace culprit {
namespace {

enum Margin { LineMargin, ScoreMargin, PointerMargin };

constexpr int pointerMarker = SourceView::heatLevels;

} // namespace

QColor SourceView::heatColour(const QPalette& palette, int level) {
    return colours::warm(palette, std::lerp(0.1, 1.0, level / (heatLevels - 1.0)));
}

SourceView::SourceView() {
    setObjectName("source");
    setUtf8(true);
    setReadOnly(true);
    setScrollWidth(1);
    setScrollWidthTracking(true);
    SendScintilla(SCI_SETUNDOCOLLECTION, false);
    SendScintilla(SCI_SETMODEVENTMASK, 0);

    const QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    auto* cpp = new QsciLexerCPP(this);
    cpp->setDefaultFont(fixed);
    cpp->setFont(fixed);
    setLexer(cpp);
    // The lexer cannot know the build's macros, and would grey out code that ran.
    SendScintilla(SCI_SETPROPERTY, "lexer.cpp.track.preprocessor", "0");

    setMarginsFont(fixed);
    setMarginType(LineMargin, NumberMargin);
    setMarginWidth(LineMargin, "000000");
    setMarginType(ScoreMargin, TextMarginRightJustified);
    setMarginWidth(ScoreMargin, "000000000");
    setMarginMarkerMask(ScoreMargin, 0);
    setMarginType(PointerMargin, SymbolMargin);
    setMarginWidth(PointerMargin, "00");
    setMarginMarkerMask(PointerMargin, 1 << pointerMarker);
    for (int level = 0; level < heatLevels; ++level)
        markerDefine(Background, level);
    markerDefine(RightTriangle, pointerMarker);
    applyPalette();
}

void SourceView::setSource(const QString& source) {
    setHeat({}, 0);
    markerDeleteAll();
    setText(source);
}

void SourceView::setHeat(const std::map<int, double>& scores, double topScore) {
    std::map<int, Heat> heat;
    for (const auto& [line, score] : scores) {
        const int level = topScore > 0 ? static_cast<int>(score / topScore * heatLevels) : 0;
        heat[line] = {std::min(level, heatLevels - 1), scoreText(score)};
    }
    // The editor's ways to clear everything visit every line of the file.
    for (const auto& [line, old] : m_heat) {
        const auto now = heat.find(line);
        if (now == heat.end())
            clearMarginText(line - 1);
        if (now == heat.end() || now->second.level != old.level)
            markerDelete(line - 1, old.level);
    }
    for (const auto& [line, now] : heat) {
        const auto old = m_heat.find(line);
        if (old == m_heat.end())
            SendScintilla(SCI_MARGINSETSTYLE, line - 1, STYLE_LINENUMBER);
        if (old == m_heat.end() || old->second.level != now.level)
            markerAdd(line - 1, now.level);
        if (old == m_heat.end() || old->second.label != now.label)
            SendScintilla(SCI_MARGINSETTEXT, line - 1, now.label.toLatin1().constData());
    }
    m_heat = std::move(heat);
}

void SourceView::goToLine(int line) {
    markerDeleteAll(pointerMarker);
    markerAdd(line - 1, pointerMarker);
    setCursorPosition(line - 1, 0);
    SendScintilla(SCI_VERTICALCENTRECARET);
}

void SourceView::changeEvent(QEvent* event) {
    QsciScintilla::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        applyPalette();
}

bool SourceView::event(QEvent* event) {
    // The editor would claim keys such as Escape and Ctrl+L from the window's shortcuts.
    return event->type() != QEvent::ShortcutOverride && QsciScintilla::event(event);
}

void SourceView::applyPalette() {
    const QPalette current = palette();
    const QColor ink = current.color(QPalette::Text);
    lexer()->setDefaultPaper(current.color(QPalette::Base));
    lexer()->setPaper(current.color(QPalette::Base));
    lexer()->setColor(ink);
    SendScintilla(SCI_STYLESETBACK, STYLE_DEFAULT, current.color(QPalette::Base));
    using Cpp = QsciLexerCPP;
    for (const int style : {Cpp::Comment, Cpp::CommentLine, Cpp::CommentDoc, Cpp::CommentLineDoc,
                            Cpp::CommentDocKeyword, Cpp::CommentDocKeywordError})
        lexer()->setColor(colours::mutedInk(current), style);
    for (const int style : {Cpp::Keyword, Cpp::PreProcessor, Cpp::DoubleQuotedString})
        lexer()->setColor(colours::coolInk(current), style);

    setCaretForegroundColor(ink);
    setMarginsBackgroundColor(current.color(QPalette::Window));
    setMarginsForegroundColor(colours::mutedInk(current));
    for (int level = 0; level < heatLevels; ++level)
        setMarkerBackgroundColor(heatColour(current, level), level);
    setMarkerBackgroundColor(ink, pointerMarker);
    setMarkerForegroundColor(ink, pointerMarker);
}

} // namespace culprit
