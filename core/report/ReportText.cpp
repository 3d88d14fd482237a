#include "core/report/ReportText.h"

#include "core/support/Limits.h"

#include <QRegularExpression>

namespace culprit {
namespace {

/// Undoes what editors and browsers do to typed text.
QString retyped(QString text) {
    static const QRegularExpression colour(R"(\x1b\[[\d;]*m|[\x{200B}\x{FEFF}])");
    static const QRegularExpression dash(R"((?<=[ `])[\x{2013}\x{2014}\x{2212}](?=[a-zA-Z]))");
    // No regular expression matches in text with half a surrogate pair, and so no filter would.
    text = QString::fromUtf8(text.toUtf8());
    text.replace(u'\u00A0', ' ').remove(colour).replace(dash, "-");
    text.replace(u'\u201C', '"').replace(u'\u201D', '"');
    return text.replace(u'\u2018', '\'').replace(u'\u2019', '\'');
}

QString withoutHtml(QString line) {
    static const QRegularExpression tag(R"(</?(pre|code|details|summary|p|br|b|tt)( [^<>]*)?/?>)");
    line.replace(tag, " ").replace("&lt;", "<").replace("&gt;", ">");
    return line.replace("&quot;", "\"").replace("&#39;", "'").replace("&amp;", "&");
}

class Splitter {
public:
    ReportLine read(QString text) {
        static const QRegularExpression quote("^ {0,3}(> ?)+");
        static const QRegularExpression opening(
            R"(^[^`]*?(`{3,}+|^\s*+~{3,}+) ?([\w+]*+\s*+$|llvm )?([^`]*+)$)");
        static const QRegularExpression closing(R"((`{3,}+|^\s*+~{3,}+)\s*+(</\w+>\s*+)*+(*SKIP)$)");
        if (m_fenced) {
            if (m_quoted)
                text.remove(quote);
            const qsizetype end = text.indexOf(closing);
            const ReportLine line = place(end < 0 ? text : text.left(end), true);
            if (end >= 0) {
                m_fenced = false;
                begin({});
            }
            return line;
        }
        m_quoted = text.contains(quote);
        text.remove(quote);
        if (text.contains("```") || text.contains("~~~"))
            if (const auto fence = opening.match(text); fence.hasMatch()) {
                m_fenced = true;
                begin(fence.captured(2).trimmed().toLower());
                return place(fence.captured(3) + ' ' + text.left(fence.capturedStart(1)), true);
            }
        m_preformatted = m_preformatted || text.contains("<pre");
        const ReportLine line =
            place(withoutHtml(text),
                  m_preformatted || !m_label.isEmpty() || text.startsWith("    ") || text.startsWith('\t'));
        m_preformatted = m_preformatted && !text.contains("</pre>");
        return line;
    }

private:
    void begin(const QString& label) {
        ++m_stretch;
        m_label = label;
    }

    ReportLine place(const QString& text, bool isCode) {
        static const QRegularExpression prompt(
            R"(^(\[[^\]]*\] ?|\S+[@:]\S* ?)?[$%❯➜]( |$)|^(> )?cat \S+\s*$)");
        static const QRegularExpression shownFile(R"(\bcat +>? *(\S+))");
        constexpr qsizetype longestPrompt = 300;
        if (const QString start = text.left(longestPrompt); start.contains(prompt)) {
            begin(shownFile.match(start).captured(1));
            return {text, m_stretch++};
        }
        // A diff stands for its old side.
        if (m_label == "diff")
            return {text.startsWith('+') ? QString() : text.mid(text.startsWith('-') ? 1 : 0), m_stretch,
                    true};
        return {text, m_stretch, isCode, m_label};
    }

    int m_stretch = 0;
    QString m_label;
    bool m_fenced = false;
    bool m_quoted = false;
    bool m_preformatted = false;
};

} // namespace

ReportLines splitReport(const QString& text) {
    static const QRegularExpression lineEnd("\r\n?");
    limits::require(
        text.size(), limits::reportCharacters,
        "The report is longer than the limit of %1 characters. Give its code as a file of its own.");
    limits::require(std::max(text.count('\n'), text.count('\r')), limits::reportLines,
                    "The report has more than the limit of %1 lines. Give its code as a file of its own.");
    Splitter splitter;
    ReportLines lines;
    for (const QString& line : retyped(text).replace(lineEnd, "\n").split('\n')) {
        limits::require(line.size(), limits::reportLineCharacters,
                        "A line of the report is longer than the limit of %1 characters.");
        lines.push_back(splitter.read(line));
    }
    return lines;
}

} // namespace culprit
