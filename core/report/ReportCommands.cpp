#include "core/report/ReportCommands.h"

#include "core/input/OptArguments.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>

namespace culprit {
namespace {

using Source = ReportCommand::Source;

/// What a report has beyond these is not looked at.
constexpr std::size_t mostCommands = 200;
constexpr qsizetype mostFlags = 500;
constexpr qsizetype longestCommand = 30'000;
constexpr int mostLinesOfCommand = 200;
constexpr int mostToolsOnLine = 10;
constexpr int mostFlagGroupsOnLine = 20;
constexpr qsizetype mostLooseGroups = 50;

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

/// The language of the file or the `-x` that `word` is.
QString languageNamed(const QString& word) {
    static const QRegularExpression name(
        R"(^(?:-x=?|[^-].*\.)(?:(c|i|cpp-output)|(cc|cpp|cxx|C|ii|c\+\+[-\w]*)|(ll|bc|ir))$|^(%s|<source>)$)");
    const auto match = name.match(word);
    return QStringList{{}, "c", "cpp", "ll", "unknown"}.value(match.lastCapturedIndex());
}

struct Words {
    ReportCommand command;
    bool namesInput = false;
    /// Of the text that was read.
    qsizetype length = 0;
};

/// Reads a command's words until the command or the sentence that holds it moves on. Stack dumps quote
/// nothing, so `<`, `>` and `;` are the shell's only at a word's edge.
Words readWords(const QString& text, Source source, int line) {
    static const QRegularExpression word(
        R"re((?:"[^"`]*"|'[^'`]*'|, (?=[a-z][-\w]*[,(<])|[^\s`|&])++|[`|&])re");
    static const QRegularExpression takesValue(
        "^--?(passes|p|o|x|D|U|I|mllvm|X\\w+|mtriple|march|mcpu|mattr|aa-pipeline|data-layout|target|triple|"
        "(target|tune)-(cpu|feature|abi)|load|load-pass-plugin|include|main-file-name|mrelocation-model|"
        "mfloat-abi|filetype|relocation-model|code-model|regalloc|run-pass|(start|stop)-(before|after))$");
    static const QRegularExpression number(R"(^-?\d+$)");
    constexpr int wordsThatMakeProse = 3;
    Words words{{source, {}, line}};
    QStringList& flags = words.command.flags;
    QStringList languages;
    QString previous;
    int plainWords = 0;
    for (const auto& match : word.globalMatch(text)) {
        const QString current = bareWord(match.captured());
        if (QStringList{"`", "|", "&", "#"}.contains(current) || plainWords == wordsThatMakeProse ||
            flags.size() > mostFlags)
            break;
        words.length = match.capturedEnd();
        // What follows is read as it would be after `-cc1`.
        if (current == "-Xclang")
            continue;
        const bool mayBeValue = previous.startsWith('-') && !previous.contains('=');
        if (previous.contains(takesValue) || (mayBeValue && current.contains(number)) ||
            (previous.startsWith('-') && previous.endsWith('=') && !current.startsWith('-'))) {
            flags.back() += (previous.endsWith('=') ? "" : "=") + current;
            previous.clear();
        } else {
            if (current.size() > 1 && (current.startsWith('-') || current.startsWith('@')))
                flags << current;
            else if (previous != ">")
                languages << languageNamed(current);
            plainWords = current.isEmpty() || !current.front().isLetter() || current.contains('.')
                             ? 0
                             : plainWords + 1;
            previous = current;
        }
        if (match.captured().endsWith(';'))
            break;
    }
    for (QString& flag : flags) {
        if (isLevel(QString(flag).remove('=')))
            flag.remove('=');
        languages.prepend(languageNamed(flag));
    }
    languages.removeAll(QString());
    words.namesInput = !languages.isEmpty();
    languages.removeAll("unknown");
    words.command.language = languages.value(0);
    return words;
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
            const bool runsTool = text.contains("opt ") || text.contains("llc ") || text.contains("clang");
            while (index + 1 < std::ssize(lines) && index < number + mostLinesOfCommand &&
                   text.size() < longestCommand && continues(text, lines[index + 1].text, runsTool))
                text = joined(std::move(text), lines[++index].text.left(longestCommand));
            readCommands(text, number);
            if (!lines[index].isCode)
                readMentions(text, number);
            else if (const auto running = runningPass.match(text); running.hasMatch())
                readMentions(running.captured(1), number);
        }
        return std::move(m_commands);
    }

private:
    static bool continues(const QString& text, const QString& next, bool runsTool) {
        static const QRegularExpression flag(R"(^\s*--?[a-zA-Z])");
        static const QRegularExpression openPipeline(R"(-passes[= ]\S*+(*SKIP)$)");
        return text.endsWith('\\') || (runsTool && next.contains(flag)) || text.endsWith(" |") ||
               ((text.endsWith(',') || text.endsWith('(')) && text.contains(openPipeline));
    }

    static QString joined(QString text, const QString& next) {
        static const QRegularExpression leader(R"(^\s*((;|//)\s*(RUN:)?\s*)?)");
        if (text.endsWith('\\'))
            text.chop(1);
        return text + (text.endsWith(',') || text.endsWith('(') ? "" : " ") +
               QString(next).remove(leader).trimmed();
    }

    void readCommands(const QString& text, int line) {
        static const QRegularExpression tool(
            R"re((?<![-\w.])(?:(opt|OPT|alive-tv)|(llc|LLC)|(?:\w++-){0,4}clang(?!d|-(?:format|tidy))(\+\+|xx)?[a-z]*+))re"
            R"re((?:[-_.][\w.]+)?["'}]?(?=\s|$)|Driver args:)re");
        ReportCommand piped{Source::Opt, {}, line};
        qsizetype firstTool = text.size();
        int tools = 0;
        for (const auto& match : tool.globalMatch(text)) {
            if (++tools > mostToolsOnLine)
                break;
            const Source source = match.hasCaptured(1)   ? Source::Opt
                                  : match.hasCaptured(2) ? Source::Llc
                                                         : Source::Clang;
            // The whole command may stand in quotes.
            const QChar before = match.capturedStart() == 0 ? QChar() : text[match.capturedStart() - 1];
            const bool isQuoted = (before == '"' || before == '\'') && !match.captured().endsWith(before);
            const QString rest = text.sliced(match.capturedEnd());
            auto [command, namesInput, length] =
                readWords(isQuoted ? rest.section(before + QString(' '), 0, 0) : rest, source, line);
            const bool isPiped = QStringView(text).left(match.capturedStart()).contains('|');
            if (!namesInput && !isPiped && std::ranges::all_of(command.flags, asksForVersion))
                continue;
            if (match.hasCaptured(3) && command.language != "ll" && !command.flags.contains("-x=c"))
                command.language = "cpp";
            if (const QString prefix = match.captured().section("-clang", 0, 0); prefix.count('-') > 1)
                command.flags.prepend("--target=" + prefix);
            command.isPiped = isPiped;
            if (source != Source::Clang)
                command.feeder = source == Source::Llc || isPiped ? m_lastIrMaker : m_lastIrFromSource;
            firstTool = std::min(firstTool, match.capturedStart());
            // Several runs of `opt` in a pipe are one longer pipeline too.
            if (source == Source::Opt && !std::exchange(piped.flags, piped.flags + command.flags).isEmpty() &&
                isPiped)
                add(piped);
            addOrKeepFlags(command);
        }
        readLooseFlags(text.left(firstTool), line);
    }

    static bool asksForVersion(const QString& flag) { return flag == "-v" || flag.endsWith("-version"); }

    void readLooseFlags(const QString& prose, int line) {
        static const QRegularExpression flag(R"((?<![^\s`'"(])--?[a-zA-Z])");
        qsizetype start = prose.indexOf(flag);
        for (int groups = 0; start >= 0 && groups < mostFlagGroupsOnLine; ++groups) {
            const Words words = readWords(prose.sliced(start), Source::Mention, line);
            // "At -O2 and -O3" names two commands.
            QStringList others = words.command.flags;
            if (others.removeIf(isLevel) < 2)
                addOrKeepFlags(words.command);
            else
                for (const QString& level : words.command.flags)
                    if (isLevel(level))
                        add({Source::Mention, QStringList{level} + others, line});
            start = prose.indexOf(flag, start + std::max<qsizetype>(1, words.length));
        }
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
        const auto choosesPasses = [&](const QString& flag) {
            return isLevel(flag) || namesPasses(flag, m_catalog);
        };
        if (command.source != Source::Clang && command.source != Source::Llc &&
            std::ranges::none_of(command.flags, choosesPasses)) {
            command = {Source::Loose, command.flags, command.line};
            if (command.flags.isEmpty() ||
                std::ranges::count(m_commands, Source::Loose, &ReportCommand::source) >= mostLooseGroups)
                return;
        }
        const auto index = add(command);
        if (command.source == Source::Opt)
            m_lastIrMaker = index;
        else if (command.source == Source::Clang && !command.flags.filter("-emit-llvm").isEmpty())
            m_lastIrMaker = m_lastIrFromSource = index;
    }

    /// Returns its place among the commands, unless there are too many.
    std::optional<std::size_t> add(const ReportCommand& command) {
        const auto known = std::ranges::find_if(m_commands, [&](const ReportCommand& other) {
            return other.source == command.source && other.flags == command.flags &&
                   other.language == command.language && other.feeder == command.feeder;
        });
        const std::size_t index = known - m_commands.begin();
        if (index == mostCommands)
            return std::nullopt;
        if (index == m_commands.size())
            m_commands.push_back(command);
        return index;
    }

    const PassCatalog& m_catalog;
    std::vector<ReportCommand> m_commands;
    std::optional<std::size_t> m_lastIrMaker;
    std::optional<std::size_t> m_lastIrFromSource;
};

} // namespace

std::vector<ReportCommand> findCommands(const ReportLines& lines, const PassCatalog& catalog) {
    return CommandFinder(catalog).find(lines);
}

bool isLevel(const QString& flag) {
    static const QRegularExpression level("^--?O([0-4szg]|fast)?$");
    return flag.contains(level);
}

} // namespace culprit
