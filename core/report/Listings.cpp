#include "core/report/Listings.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace culprit {
namespace {

const QRegularExpression definition(R"(^define\b.*?(@(?:[-\w.$]+|"[^"]*"))\s*\()");

/// Picks modules out of any text by IR's own grammar, since fences are often missing or hold more than one.
class IrCollector {
public:
    std::vector<Listing> collect(const ReportLines& lines) {
        for (int index = 0; index < std::ssize(lines); ++index) {
            if (index > 0 && lines[index].stretch != lines[index - 1].stretch)
                endModule();
            read(lines[index].text, index + 1);
        }
        endModule();
        return std::move(m_modules);
    }

private:
    void read(QString line, int number) {
        static const QRegularExpression inlineCode(R"(^\s*+(`+|[^`]*+`+(?=define ))|(?<!`)`++\s*+$)");
        static const QRegularExpression entity(
            R"(^(?|(target \w+|source_filename|attributes #\d+|![-\w.]+|@[-\w.$]+|@"[^"]*") *=|)"
            R"((%[-\w.$]+|%"[^"]*") *= *type\b|(\$\S+) *= *comdat\b|declare\b[^@]*+(@[^\s(]++)\s*+\(|module asm "|uselistorder))");
        static const QRegularExpression comment(R"(;[^"]*+(*SKIP)$)");
        line.remove(inlineCode);
        const QString bare = QString(line).remove(comment).trimmed();
        const auto function = definition.match(bare);
        if (function.hasMatch() || (!m_inFunction && m_openBrackets <= 0)) {
            const auto match = function.hasMatch() ? function : entity.match(bare);
            if (m_hasFunction && (line.contains("; ModuleID") || line.contains("*** IR Dump")))
                endModule();
            if (!match.hasMatch())
                return;
            closeFunction();
            const QString name = match.captured(1);
            if (m_names.contains(name) && !name.isEmpty()) {
                if (bare.startsWith("declare"))
                    return;
                endModule();
            }
            m_names << name;
            m_inFunction = function.hasMatch();
            m_hasFunction = m_hasFunction || m_inFunction;
        }
        if (m_current.code.isEmpty())
            m_current.firstLine = number;
        m_current.lastLine = number;
        m_current.code += line + '\n';
        if (m_inFunction)
            m_inFunction = !bare.startsWith('}') &&
                           !(bare.endsWith('}') && bare.count('}') > bare.count('{')) &&
                           !(function.hasMatch() && bare.endsWith('}'));
        else if (!bare.contains('"'))
            m_openBrackets += bare.count('[') + bare.count('{') - bare.count(']') - bare.count('}');
    }

    void closeFunction() {
        if (std::exchange(m_inFunction, false))
            m_current.code += "}\n";
    }

    void endModule() {
        static const QRegularExpression alive2(R"(^ *(#\d+|%[\w.]+): *$|%#\d)",
                                               QRegularExpression::MultilineOption);
        closeFunction();
        if (m_hasFunction && !m_current.code.contains(alive2))
            m_modules.push_back(m_current);
        m_current = {"ll"};
        m_names.clear();
        m_hasFunction = false;
        m_openBrackets = 0;
    }

    std::vector<Listing> m_modules;
    Listing m_current{"ll"};
    QSet<QString> m_names;
    bool m_hasFunction = false;
    bool m_inFunction = false;
    qsizetype m_openBrackets = 0;
};

void addIfSource(std::vector<Listing>& listings, Listing listing, const QString& label) {
    static const QRegularExpression body(R"(\w\s*+\((?:[^;{}]*?\)[\w\s]*+\{|[^;{}]*+(*SKIP)(*FAIL)))");
    static const QRegularExpression otherLanguage(R"(\bdefine [^@\n]*+(*SKIP)@|Stack dump:|\bfn \w+\()");
    static const QRegularExpression cxxLabel(R"((^|\.)(cpp|cc|cxx|c\+\+|C|ii)$)");
    static const QRegularExpression cxx(R"(\b(template|namespace|class)\b|\w::\w|#include <\w+>)");
    if (!listing.code.contains(body) || listing.code.contains(otherLanguage))
        return;
    listing.suffix = label.contains(cxxLabel) || listing.code.contains(cxx) ? "cpp" : "c";
    listings.push_back(std::move(listing));
}

} // namespace

std::vector<Listing> findListings(const ReportLines& lines) {
    std::vector<Listing> listings = IrCollector().collect(lines);
    for (auto first = lines.begin(); first != lines.end();) {
        const auto end = std::find_if(first + 1, lines.end(), [&](const ReportLine& line) {
            return line.stretch != first->stretch || (line.isCode != first->isCode && !line.text.isEmpty());
        });
        Listing listing{.firstLine = static_cast<int>(first - lines.begin()) + 1,
                        .lastLine = static_cast<int>(end - lines.begin())};
        for (auto line = first; line != end && first->isCode; ++line)
            listing.code += line->text + '\n';
        addIfSource(listings, std::move(listing), first->label);
        first = end;
    }
    std::ranges::sort(listings, {}, &Listing::firstLine);
    return listings;
}

} // namespace culprit
