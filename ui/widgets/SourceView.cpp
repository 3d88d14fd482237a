#include "ui/widgets/SourceView.h"

#include "core/model/Ranking.h"
#include "ui/models/Wording.h"
#include "ui/widgets/Colours.h"
#include "ui/widgets/SpanFormat.h"

#include <QHelpEvent>
#include <QToolTip>
#include <Qsci/qscilexercpp.h>

namespace culprit {
namespace {

enum Margin { LineMargin, ScoreMargin, PointerMargin };

constexpr int pointerMarker = SourceView::heatLevels;

QString labelOf(const Suspect& line, const Ranking& ranking) {
    const auto count = [](int runs, int most) {
        return QString::number(runs).leftJustified(QString::number(most).size());
    };
    return QString("%1 ✗%2 ✓%3")
        .arg(scoreText(line.score).leftJustified(7), count(line.failingRuns, ranking.failingRuns),
             count(line.passingRuns, ranking.passingRuns));
}

} // namespace

QColor SourceView::heatColour(const QPalette& palette, int level) {
    return colours::warm(palette, std::lerp(0.12, 1.0, level / (heatLevels - 1.0)));
}

SourceView::SourceView() : CodeView("source") {
    auto* cpp = new QsciLexerCPP(this);
    cpp->setDefaultFont(codeFont());
    cpp->setFont(codeFont());
    setLexer(cpp);
    // The lexer cannot know the build's macros, and would grey out code that ran.
    SendScintilla(SCI_SETPROPERTY, "lexer.cpp.track.preprocessor", "0");

    setMarginType(ScoreMargin, TextMarginRightJustified);
    setMarginType(PointerMargin, SymbolMargin);
    setMarginWidth(PointerMargin, "00");
    setMarginMarkerMask(PointerMargin, 1 << pointerMarker);
    for (int level = 0; level < heatLevels; ++level)
        markerDefine(Background, level);
    markerDefine(RightTriangle, pointerMarker);
    SourceView::applyPalette();
}

void SourceView::setSource(const QString& source) {
    clearMarginText();
    m_markings.clear();
    replaceText(source);
    setHeat(nullptr, {});
}

void SourceView::setHeat(const std::shared_ptr<const Ranking>& ranking, const QString& path) {
    m_ranking = ranking;
    m_heat.clear();
    m_hotLines.clear();
    const int lineCount = lines();
    for (const Suspect& suspect : ranking ? std::span(ranking->lines) : std::span<const Suspect>()) {
        if (suspect.line < 1 || suspect.line > lineCount || suspect.path != path)
            continue;
        const double share = suspect.score > 0 ? suspect.score / ranking->lines.front().score : 0;
        const auto level = static_cast<int>(qBound(0.0, share * heatLevels, heatLevels - 1.0));
        if (m_heat.try_emplace(suspect.line, Heat{&suspect, level}).second)
            m_hotLines.push_back(suspect.line);
    }
    setMarginWidth(ScoreMargin, m_heat.empty() ? QString() : labelOf({}, *ranking) + ' ');
    markVisibleLines();
    emit heatChanged();
}

void SourceView::goToLine(int line) {
    const int index = std::clamp(line, 1, lines()) - 1;
    markerDeleteAll(pointerMarker);
    markerAdd(index, pointerMarker);
    setCursorPosition(index, 0);
    SendScintilla(SCI_VERTICALCENTRECARET);
    markVisibleLines();
}

void SourceView::markVisibleLines() {
    const int first = firstVisibleLine() + 1;
    const int last = std::min(lines(), first + static_cast<int>(SendScintilla(SCI_LINESONSCREEN)));
    for (int line = first; line <= last; ++line) {
        Marking wanted;
        if (const auto heat = m_heat.find(line); heat != m_heat.end())
            wanted = {heat->second.level, labelOf(*heat->second.suspect, *m_ranking).toUtf8()};
        Marking& told = m_markings[line];
        if (told == wanted)
            continue;
        if (told.level >= 0)
            markerDelete(line - 1, told.level);
        if (wanted.level >= 0)
            markerAdd(line - 1, wanted.level);
        SendScintilla(SCI_MARGINSETTEXT, line - 1, wanted.label.constData());
        SendScintilla(SCI_MARGINSETSTYLE, line - 1, STYLE_LINENUMBER);
        told = wanted;
    }
}

void SourceView::applyPalette() {
    CodeView::applyPalette();
    const QPalette current = palette();
    using Cpp = QsciLexerCPP;
    for (const int style : {Cpp::Comment, Cpp::CommentLine, Cpp::CommentDoc, Cpp::CommentLineDoc,
                            Cpp::CommentDocKeyword, Cpp::CommentDocKeywordError})
        lexer()->setColor(colours::mutedInk(current), style);
    for (const int style : {Cpp::Keyword, Cpp::PreProcessor, Cpp::DoubleQuotedString})
        lexer()->setColor(colours::coolInk(current), style);
    for (int level = 0; level < heatLevels; ++level)
        setMarkerBackgroundColor(heatColour(current, level), level);
    setMarkerBackgroundColor(current.color(QPalette::Text), pointerMarker);
    setMarkerForegroundColor(current.color(QPalette::Text), pointerMarker);
}

void SourceView::paintEvent(QPaintEvent* event) {
    markVisibleLines();
    CodeView::paintEvent(event);
}

bool SourceView::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return CodeView::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const auto heat = m_heat.find(firstVisibleLine() + help->y() / textHeight(0) + 1);
    const bool inMargin = help->x() < marginWidth(LineMargin) + marginWidth(ScoreMargin);
    QToolTip::showText(
        help->globalPos(),
        inMargin && heat != m_heat.end() ? countsText(*heat->second.suspect, *m_ranking) : QString(), this);
    return true;
}

} // namespace culprit
