#include "core/report/ReportText.h"

#include "core/support/Limits.h"

#include <QRegularExpression>

#include <algorithm>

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

/// No prompt, caption or heading is longer.
constexpr qsizetype longestHeading = 300;
const QString sourceName = R"((\w[-\w.+]*?\.(?:c|cc|cpp|cxx|C|h|hh|hpp|inc|def)))";

/// Follows C or C++ that is pasted amid prose with nothing to set it off.
class BareSource {
public:
    bool holds(const QString& line) {
        static const QRegularExpression start(
            R"(^(#\s*+(include\s*+[<"]|define \w)|template\s*+<|(typedef|struct|union|enum|class|namespace|using|)"
            R"(static|extern|const|constexpr|volatile|(un)?signed|int|void|char|long|short|float|double|bool|auto|)"
            R"(\w++(?<=_t)|__\w++)\b.*([;{}]|\w\([^()]*+\))\s*+$))");
        static const QRegularExpression goesOn(R"(^\s*+($|#[a-z]|//|/\*|\{)|[;{}]\s*+$|^\w+\(.*\)\s*+$)");
        const QString text = line.left(longestHeading);
        m_isOpen = m_depth > 0 || text.contains(start) || (m_isOpen && text.contains(goesOn));
        if (m_isOpen)
            m_depth += line.count('{') - line.count('}');
        return m_isOpen;
    }

private:
    bool m_isOpen = false;
    qsizetype m_depth = 0;
};

class Splitter {
public:
    ReportLine read(QString text) {
        static const QRegularExpression quote("^ {0,3}(> ?)+");
        static const QRegularExpression opening(
            R"(^[^`]*?(`{3,}+|^\s*+~{3,}+) ?(?|([-\w+#]*+)(?:[ :]title=\S*+|[ :][-\w]++\.\w++)?\s*+$|(llvm) )?([^`]*+)$)");
        static const QRegularExpression closing(R"((`{3,}+|^\s*+~{3,}+)\s*+(</\w+>\s*+)*+(*SKIP)$)");
        if (m_fenced) {
            if (m_quoted)
                text.remove(quote);
            const qsizetype end = text.indexOf(closing);
            const ReportLine line = place(end < 0 ? text : text.left(end), true);
            if (end >= 0) {
                m_fenced = false;
                m_language.clear();
                begin({});
            }
            return line;
        }
        m_quoted = text.contains(quote);
        text.remove(quote);
        if (text.contains("```") || text.contains("~~~"))
            if (const auto fence = opening.match(text); fence.hasMatch())
                return openFence(fence);
        m_preformatted = m_preformatted || text.contains("<pre");
        const QString plain = withoutHtml(text);
        const ReportLine line = place(plain, m_bare.holds(plain) || m_preformatted || m_isPrinted ||
                                                 text.startsWith("    ") || text.startsWith('\t'));
        m_preformatted = m_preformatted && !text.contains("</pre>");
        if (!plain.trimmed().isEmpty())
            m_caption = line.isCode ? QString() : plain;
        return line;
    }

private:
    ReportLine openFence(const QRegularExpressionMatch& fence) {
        static const QRegularExpression lastName(R"(^.*(?<![-\w.+]))" + sourceName + R"((?![\w.]*\w))");
        const QString before = fence.captured().left(fence.capturedStart(1));
        const QString caption = std::exchange(m_caption, {}) + ' ' + fence.captured();
        const ReportLine prose{before, m_stretch};
        m_fenced = true;
        m_language = fence.captured(2).toLower();
        begin(lastName.match(caption.right(longestHeading)).captured(1));
        return fence.captured(3).isEmpty() ? prose : place(fence.captured(3) + ' ' + before, true);
    }

    void begin(const QString& fileName) {
        ++m_stretch;
        m_fileName = fileName;
        m_bare = {};
        m_isPrinted = false;
    }

    ReportLine place(const QString& text, bool isCode) {
        static const QRegularExpression prompt(
            R"(^(\[[^\]]*\] ?|\S+[@:]\S* ?)?[$%❯➜]( |$)|^([>#] )?cat (\S+\s*$|.*<<))");
        static const QRegularExpression shownFile(R"(\bcat +(?:<<-? *\S+ +)?>? *(?:\S*/)?([-\w.+]+))");
        static const QRegularExpression heading(
            R"(^(?:\s*+(//|/\*)|(?=\S))[-=*/> ]*+(?:[Ff]ile:? )?(?:\S*/)?)" + sourceName + R"([-=*/<: ]*+$)");
        const QString start = text.left(longestHeading);
        if (start.contains(prompt)) {
            begin(shownFile.match(start).captured(1));
            m_isPrinted = !m_fileName.isEmpty();
            return {text, m_stretch++};
        }
        // A diff stands for its old side.
        if (m_language == "diff")
            return {text.startsWith('+') ? QString() : text.mid(text.startsWith('-') ? 1 : 0), m_stretch,
                    true};
        if (const auto file = isCode ? heading.match(start) : QRegularExpressionMatch(); file.hasMatch()) {
            ++m_stretch;
            m_fileName = file.captured(2);
            isCode = file.hasCaptured(1);
        }
        return {text, m_stretch, isCode, m_language, m_fileName};
    }

    int m_stretch = 0;
    QString m_language;
    QString m_fileName;
    /// The last line of prose.
    QString m_caption;
    BareSource m_bare;
    /// By `cat`.
    bool m_isPrinted = false;
    bool m_fenced = false;
    bool m_quoted = false;
    bool m_preformatted = false;
};

} // namespace

ReportLines splitReport(const QString& text) {
    static const QRegularExpression lineEnd("\r\n?");
    limits::require(
        text.size(), limits::reportCharacters,
        Message::tr(
            "The report is longer than the limit of %1 characters. Give its code as a file of its own."));
    limits::require(
        std::max(text.count('\n'), text.count('\r')), limits::reportLines,
        Message::tr("The report has more than the limit of %1 lines. Give its code as a file of its own."));
    Splitter splitter;
    ReportLines lines;
    for (const QString& line : retyped(text).replace(lineEnd, "\n").split('\n')) {
        limits::require(line.size(), limits::reportLineCharacters,
                        Message::tr("A line of the report is longer than the limit of %1 characters."));
        lines.push_back(splitter.read(line));
    }
    return lines;
}

std::optional<int> titleIndex(const ReportLines& lines) {
    const auto first =
        std::ranges::find_if(lines, [](const ReportLine& line) { return !line.text.isEmpty(); });
    if (first == lines.end() || first->isCode)
        return std::nullopt;
    return static_cast<int>(first - lines.begin());
}

} // namespace culprit
