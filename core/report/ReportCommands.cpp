#include "core/report/ReportCommands.h"

#include "core/input/OptArguments.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>

namespace culprit {
namespace {

using Source = ReportCommand::Source;

/// What a report has beyond these is not looked at.
constexpr qsizetype mostCommands = 200;
constexpr qsizetype mostFlags = 500;
constexpr qsizetype longestCommand = 30'000;
constexpr int mostLinesOfCommand = 200;
constexpr int mostToolsOnLine = 10;

/// Without the quotes and punctuation that the shell or the sentence put around it.
QString bareWord(QString word) {
    static const QRegularExpression escape(R"re(\\(?=[<>();,_*])|["'])re");
    word.remove(escape);
    qsizetype unopened = word.count(')') - word.count('(');
    while (!word.isEmpty() &&
           (QStringView(u".,:;*?!").contains(word.back()) || (word.back() == ')' && unopened-- > 0)))
        word.chop(1);
    return word;
}

/// Reads a command's words until the command or the sentence that holds it moves on. Stack dumps quote
/// nothing, so `<`, `>` and `;` are the shell's only at a word's edge.
ReportCommand readWords(const QString& text, Source source, int line) {
    static const QRegularExpression word(
        R"re((?:"[^"`]*"|'[^'`]*'|, (?=[a-z][-\w]*[,(<])|[^\s`|&])++|[`|&])re");
    static const QRegularExpression takesValue(
        "^--?(passes|p|o|x|D|U|I|mllvm|X\\w+|mtriple|march|mcpu|mattr|aa-pipeline|data-layout|target|triple|"
        "target-(cpu|feature|abi)|load|load-pass-plugin|include|main-file-name)$");
    static const QRegularExpression number(R"(^-?\d+$)");
    constexpr int wordsThatMakeProse = 3;
    ReportCommand command{source, {}, line};
    QString previous;
    int plainWords = 0;
    for (const auto& match : word.globalMatch(text)) {
        const QString current = bareWord(match.captured());
        if (QStringList{"`", "|", "&", "#"}.contains(current) || plainWords == wordsThatMakeProse ||
            command.flags.size() > mostFlags)
            break;
        const bool mayBeValue = previous.startsWith('-') && !previous.contains('=');
        if (previous.contains(takesValue) || (mayBeValue && current.contains(number)) ||
            (previous.startsWith('-') && previous.endsWith('=') && !current.startsWith('-'))) {
            command.flags.back() += (previous.endsWith('=') ? "" : "=") + current;
            previous.clear();
            continue;
        }
        if (current.size() > 1 && (current.startsWith('-') || current.startsWith('@')))
            command.flags << current;
        plainWords =
            current.isEmpty() || !current.front().isLetter() || current.contains('.') ? 0 : plainWords + 1;
        previous = current;
        if (match.captured().endsWith(';'))
            break;
    }
    return command;
}

/// The pass that a word such as "SLPVectorizer", "LICMPass" or "CVP" stands for.
std::optional<QString> passNamed(QString word, const PassCatalog& catalog) {
    static const QHash<QString, QString> nicknames{{"slp", "slp-vectorizer"},
                                                   {"slpvectorize", "slp-vectorizer"},
                                                   {"lv", "loop-vectorize"},
                                                   {"vplan", "loop-vectorize"},
                                                   {"loopvectorizer", "loop-vectorize"},
                                                   {"cvp", "correlated-propagation"},
                                                   {"correlatedvaluepropagation", "correlated-propagation"},
                                                   {"constraintelim", "constraint-elimination"},
                                                   {"aggressiveinstcombine", "aggressive-instcombine"},
                                                   {"indvarsimplify", "indvars"},
                                                   {"scev", "indvars"},
                                                   {"lsr", "loop-reduce"},
                                                   {"loopstrengthreduce", "loop-reduce"},
                                                   {"loopidiomrecognize", "loop-idiom"},
                                                   {"loopfuse", "loop-fusion"},
                                                   {"inliner", "inline"},
                                                   {"valuetracking", "instcombine"}};
    static const QRegularExpression hump("(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])");
    static const QRegularExpression everydayWord(
        "^(print|verify|lint|strip|trigger|no-op|instcount|debugify)");
    if (word.endsWith("Pass"))
        word.chop(4);
    const QString lower = word.toLower();
    for (const QString& name : {nicknames.value(lower, lower), word.replace(hump, "-").toLower()})
        if (catalog.level(name) && !name.contains(everydayWord))
            return name;
    return std::nullopt;
}

class CommandFinder {
public:
    explicit CommandFinder(const PassCatalog& catalog) : m_catalog(catalog) {}

    std::vector<ReportCommand> find(const ReportLines& lines) {
        static const QRegularExpression runningPass(R"(Running pass ["']([^"']+))");
        for (int index = 0; index < std::ssize(lines); ++index) {
            const int number = index + 1;
            QString text = lines[index].text.trimmed().left(longestCommand);
            const bool runsOpt = text.contains("opt ");
            while (index + 1 < std::ssize(lines) && index < number + mostLinesOfCommand &&
                   text.size() < longestCommand && continues(text, lines[index + 1].text, runsOpt))
                text = joined(std::move(text), lines[++index].text.left(longestCommand));
            readCommands(text, number);
            if (!lines[index].isCode)
                readMentions(text, number);
            else if (const auto running = runningPass.match(text); running.hasMatch())
                readMentions(running.captured(1), number);
        }
        // Flags that stand alone, as in "needs -mcpu=znver4", may belong to any command.
        for (ReportCommand command : std::vector(m_commands)) {
            const qsizetype own = command.flags.size();
            (command.flags += m_looseFlags).removeDuplicates();
            if (command.source != Source::Clang && command.flags.size() > own)
                add(command);
        }
        return std::move(m_commands);
    }

private:
    static bool continues(const QString& text, const QString& next, bool runsOpt) {
        static const QRegularExpression flag(R"(^\s*--?[a-zA-Z])");
        static const QRegularExpression openPipeline(R"(-passes[= ]\S*+(*SKIP)$)");
        return text.endsWith('\\') || (runsOpt && next.contains(flag)) ||
               ((text.endsWith(',') || text.endsWith('(')) && text.contains(openPipeline));
    }

    static QString joined(QString text, const QString& next) {
        static const QRegularExpression leader(R"(^\s*(;\s*(RUN:)?\s*)?)");
        if (text.endsWith('\\'))
            text.chop(1);
        return text + (text.endsWith(',') || text.endsWith('(') ? "" : " ") +
               QString(next).remove(leader).trimmed();
    }

    void readCommands(const QString& text, int line) {
        static const QRegularExpression tool(
            R"re((?<![-\w.])(?:(opt|OPT|alive-tv)|clang(?:\+\+)?)(?:[-_.][\w.]+)?["'}]?(?=\s)|Driver args:)re");
        static const QRegularExpression flag(R"((?<![^\s`'"(])--?[a-zA-Z])");
        QStringList piped;
        qsizetype firstTool = text.size();
        int tools = 0;
        for (const auto& match : tool.globalMatch(text)) {
            if (++tools > mostToolsOnLine)
                break;
            const bool isOpt = match.hasCaptured(1);
            // The whole command may stand in quotes.
            const QChar before = match.capturedStart() == 0 ? QChar() : text[match.capturedStart() - 1];
            const bool isQuoted = (before == '"' || before == '\'') && !match.captured().endsWith(before);
            const QString rest = text.sliced(match.capturedEnd());
            const ReportCommand command =
                readWords(isQuoted ? rest.section(before + QString(' '), 0, 0) : rest,
                          isOpt ? Source::Opt : Source::Clang, line);
            if (command.flags.isEmpty())
                continue;
            firstTool = std::min(firstTool, match.capturedStart());
            addOrKeepFlags(command);
            piped += isOpt ? command.flags : QStringList();
        }
        if (text.contains('|'))
            addOrKeepFlags({Source::Opt, piped, line});
        const QString prose = text.left(firstTool);
        if (prose.contains("llc "))
            return;
        for (const QString& part : prose.split('`', Qt::SkipEmptyParts))
            if (const qsizetype start = part.indexOf(flag); start >= 0)
                addOrKeepFlags(readWords(part.sliced(start), Source::Mention, line));
    }

    void readMentions(const QString& text, int line) {
        static const QRegularExpression word(R"((?<![\w%@/.-])[A-Za-z][-\w]+|(?<=-)O[123sz]\b)");
        for (const auto& match : word.globalMatch(text))
            if (PassCatalog::isAlias("default<" + match.captured() + '>'))
                add({Source::Mention, {'-' + match.captured()}, line});
            else if (const auto pass = passNamed(match.captured(), m_catalog))
                add({Source::Mention, {"-passes=" + *pass}, line});
    }

    void addOrKeepFlags(ReportCommand command) {
        static const QRegularExpression pipeline("--?(passes|p)=.*");
        if (command.source == Source::Mention && command.flags.indexOf(pipeline) >= 0)
            command.source = Source::Opt;
        const auto choosesPasses = [&](const QString& flag) { return namesPasses(flag, m_catalog); };
        if (command.source == Source::Clang || std::ranges::any_of(command.flags, choosesPasses))
            add(command);
        else if (m_looseFlags.size() < mostFlags)
            (m_looseFlags += command.flags).removeDuplicates();
    }

    void add(const ReportCommand& command) {
        if (std::ssize(m_commands) < mostCommands &&
            std::ranges::none_of(m_commands, [&](const ReportCommand& known) {
                return known.source == command.source && known.flags == command.flags;
            }))
            m_commands.push_back(command);
    }

    const PassCatalog& m_catalog;
    std::vector<ReportCommand> m_commands;
    QStringList m_looseFlags;
};

} // namespace

std::vector<ReportCommand> findCommands(const ReportLines& lines, const PassCatalog& catalog) {
    return CommandFinder(catalog).find(lines);
}

} // namespace culprit
