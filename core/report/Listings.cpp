#include "core/report/Listings.h"

#include "core/report/OtherLanguages.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <span>

namespace culprit {
namespace {

const QRegularExpression definition(R"(^define\b.*?(@(?:[-\w.$]+|"[^"]*"))\s*\()");

/// Picks modules out of any text by IR's own grammar, since fences are often missing or hold more than one.
class IrCollector {
public:
    explicit IrCollector(bool needsFunction) : m_needsFunction(needsFunction) {}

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
        const bool hasVariable = m_current.code.contains("global ") || m_current.code.contains("constant ");
        if ((m_hasFunction || (hasVariable && !m_needsFunction)) && !m_current.code.contains(alive2))
            m_modules.push_back(m_current);
        m_current = {"ll"};
        m_names.clear();
        m_hasFunction = false;
        m_openBrackets = 0;
    }

    bool m_needsFunction;
    std::vector<Listing> m_modules;
    Listing m_current{"ll"};
    QSet<QString> m_names;
    bool m_hasFunction = false;
    bool m_inFunction = false;
    qsizetype m_openBrackets = 0;
};

void addIfSource(std::vector<Listing>& listings, Listing listing, const QString& language) {
    static const QRegularExpression body(R"(\w\s*+\((?:[^;{}]*?\)[\w\s]*+\{|[^;{}]*+(*SKIP)(*FAIL)))");
    static const QRegularExpression declaration(
        R"(^ *+(#\s*+(include|define)\b|template\s*+<|(struct|union|class|enum|namespace)\b[^;{\n]*+\s*+\{|)"
        R"([a-zA-Z_][\w:<>,]*+( ++[*&]*+[\w:<>,]++[*&]*+){1,8}+(\[\w*+\])*+ *+[=({;].*(?<=;)))",
        QRegularExpression::MultilineOption);
    static const QRegularExpression ir(R"((?<!#)\bdefine [^@\n]*+(*SKIP)@|^ *+[%@][\w.]++ = )",
                                       QRegularExpression::MultilineOption);
    static const QRegularExpression cxxName(R"(\.(cpp|cc|cxx|C|ii|hh|hpp)$)");
    static const QRegularExpression cxx(R"(\b(template|namespace|class)\b|\w::\w|#include <\w+>)");
    const QString& code = listing.code;
    const bool isTaggedCxx = QStringList{"cpp", "c++", "cc", "cxx", "hpp"}.contains(language);
    const bool isTagged = isTaggedCxx || language == "c" || language == "h";
    const bool isSource = (isTagged && (code.contains(';') || code.contains('}'))) || code.contains(body) ||
                          code.contains(declaration);
    if (!isSource || code.contains(ir) || (!isTagged && otherLanguageOf(language, code)))
        return;
    const bool isCxx = isTaggedCxx || (!isTagged && listing.fileName.contains(cxxName)) || code.contains(cxx);
    listing.suffix = isCxx ? "cpp" : "c";
    listings.push_back(std::move(listing));
}

/// A block may also hold commands, and after its code what the compiler said.
void addSources(std::vector<Listing>& listings, std::span<const ReportLine> block, int firstLine) {
    static const QRegularExpression command(
        R"(^\s*+([#>] )?(\S*/)?((clang|gcc|g\+\+|opt|llc)[-+\w.]*+ (.* )?(-\w|\S+\.(c|cc|cpp|ll)\b)(?!.*[;{]\s*$)|echo ['"]|\./\w)|^(EOF|-{3,}+|={3,}+)\s*+$)");
    static const QRegularExpression output(
        R"(^(\S+:\d+:\d+: (fatal )?(error|warning|note):|PLEASE submit|Stack dump:|(clang|opt|llc)\S*: |)"
        R"(fatal error:|LLVM ERROR|\d+\.\s+Program arguments| *#\d+ 0x))");
    constexpr qsizetype telling = 300;
    Listing listing;
    const auto end = [&] {
        listing.fileName = block.front().fileName;
        addIfSource(listings, std::exchange(listing, {}), block.front().language);
    };
    for (int index = 0; index < std::ssize(block); ++index) {
        const QString& text = block[index].text;
        if (text.left(telling).contains(output))
            break;
        if (text.left(telling).contains(command)) {
            end();
        } else if (!text.trimmed().isEmpty()) {
            if (listing.code.isEmpty())
                listing.firstLine = listing.lastLine = firstLine + index;
            const int blankLines = firstLine + index - std::exchange(listing.lastLine, firstLine + index) - 1;
            listing.code += QString(std::max(0, blankLines), '\n') + text + '\n';
        }
    }
    end();
}

/// Code of one line, in a sentence or given to `echo`.
void addOneLiners(std::vector<Listing>& listings, const ReportLines& lines) {
    static const QRegularExpression quoted(R"re((?|\becho +'([^']++)'|\becho +"([^"]++)"|`([^`]++)`))re");
    for (int index = 0; index < std::ssize(lines); ++index)
        for (const auto& match : quoted.globalMatch(lines[index].text))
            if (const QString code = match.captured(1); code.endsWith(';') || code.endsWith('}'))
                addIfSource(listings, {.code = code + '\n', .firstLine = index + 1, .lastLine = index + 1},
                            {});
}

} // namespace

std::vector<Listing> findListings(const ReportLines& lines) {
    std::vector<Listing> listings = IrCollector(true).collect(lines);
    for (auto first = lines.begin(); first != lines.end();) {
        const auto end = std::find_if(first + 1, lines.end(), [&](const ReportLine& line) {
            return line.stretch != first->stretch || (line.isCode != first->isCode && !line.text.isEmpty());
        });
        if (first->isCode)
            addSources(listings, {first, end}, static_cast<int>(first - lines.begin()) + 1);
        first = end;
    }
    if (listings.empty())
        listings = IrCollector(false).collect(lines);
    if (listings.empty())
        addOneLiners(listings, lines);
    std::ranges::sort(listings, {}, &Listing::firstLine);
    return listings;
}

} // namespace culprit
