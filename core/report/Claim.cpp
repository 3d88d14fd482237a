#include "core/report/Claim.h"

#include <QRegularExpression>

#include <algorithm>

namespace culprit {
namespace {

using Kind = Claim::Kind;

QRegularExpression words(const QString& pattern) {
    return QRegularExpression("\\b(?:" + pattern + ')', QRegularExpression::CaseInsensitiveOption);
}

QRegularExpression printed(const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::MultilineOption);
}

const QRegularExpression wrongCode = words(
    "mis-?compil|mis-?optimi|unsound|doesn't verify|more poisonous|"
    "(wrong|incorrect|invalid|bad|different|inconsistent|unexpected)(ly)? (\\w+ )?"
    "(code(?! (crash|cause|trigger))|output|result|value|answer|behaviou?r|fold|transform|optimi|lower)");

/// The first that matches counts. A title is held against all of them before the prose is.
const std::vector<std::pair<Kind, QRegularExpression>> wordings{
    {Kind::MissedOptimization,
     words(
         "miss(ed|ing|es)[- ](\\w+ )?(optimi|opt\\b|fold|vectori|combine|canonicali|simplif)|sub-?optimal")},
    {Kind::Assertion, words("assert(ion|s)\\b|unreachable executed")},
    {Kind::Crash, words("crash|(?-i:ICE)\\b|seg(mentation )?fault|sigsegv|cannot select|fatal error|"
                        "internal compiler error|stack overflow|broken (module|function)")},
    {Kind::Hang, words("hang(s|ing)?\\b|(infinite|endless) (\\w+ )?loop|loops forever|times? ?out|"
                       "(never|not|n't) (finish|terminate)|out of memory")},
    {Kind::WrongCode, wrongCode},
};

/// These say too little anywhere but in a title.
const std::vector<std::pair<Kind, QRegularExpression>> titleWordings{
    {Kind::Diagnostic, words("rejects?[- ]valid|accepts?[- ]invalid|(rejects|accepts)\\b|diagnos|warning|"
                             "false (positive|negative)|error message")},
    {Kind::WrongCode, words("wrong|incorrect|illegal")},
    {Kind::MissedOptimization,
     words("(fail(s|ed|ure)? to|not|n't|cannot|unable to|could|should|can) (be |being )?"
           "(fold|optimi|(auto-?)?vectori|simplif|eliminat|merge|combine|hoist|inline|unroll|recogni)|"
           "(poor|inefficient|worse|slow(er)?|better) code|(redundant|unnecessary|needless) |"
           "(performance|size) regression|pessimi|optimi[sz]ation opportunity")},
};

Kind kindWorded(const QString& title, const QString& prose) {
    static const QRegularExpression otherTool =
        words("clang-(format|tidy|repl|doc)|clangd|lldb?\\b|static analyzer|(?<=\\[)(analyzer|bolt)\\]");
    if (title.contains(otherTool))
        return Kind::OtherTool;
    for (const auto& [text, table] :
         {std::pair(&title, &wordings), {&title, &titleWordings}, {&prose, &wordings}})
        for (const auto& [kind, pattern] : *table)
            if (text->contains(pattern))
                return kind;
    return Kind::Unknown;
}

/// A crash dump names what each stage around the failing one was doing too, so the innermost is asked first.
std::optional<Stage> stageShown(const QString& text) {
    static const std::vector<std::pair<Stage, QRegularExpression>> signs{
        {Stage::Optimizer, printed(R"(Running pass "|^\s*+\d\.\s++(Optimizer|Per-\w+ optimization)|)"
                                   R"(Program arguments: (\S*/)?opt[-.\w]*+ )")},
        {Stage::BackEnd,
         printed(R"(Running pass '|^\s*+\d\.\s++Code generation|Cannot select|Bad machine code|)"
                 R"(Program arguments: (\S*/)?llc|llvm/lib/(CodeGen|Target|MC)/)")},
        {Stage::Optimizer, printed(R"(llvm/lib/(Transforms|Analysis)/)")},
        {Stage::FrontEnd, printed(R"(current parser token|: (parsing|instantiating) |LLVM IR generation of|)"
                                  R"(clang/lib/(Sema|AST|Parse|Lex|CodeGen/CG)|clang::Sema::)")},
    };
    for (const auto& [stage, sign] : signs)
        if (text.contains(sign))
            return stage;
    return std::nullopt;
}

QStringList quotesIn(const QString& text) {
    static const QRegularExpression message =
        printed(R"((?|(?:LLVM ERROR|error in backend): ([a-zA-Z ]{8,24})|Assertion [`'](.{8,24})|)"
                R"((?<![\w.])(\w++\.(?:cpp|h)):\d++(?=!|: .{0,600}Assertion)))");
    constexpr qsizetype mostQuotes = 20;
    QStringList quotes;
    for (auto matches = message.globalMatch(text); matches.hasNext() && quotes.size() < mostQuotes;)
        quotes += matches.next().captured(1).trimmed();
    return quotes;
}

} // namespace

bool Claim::isCompilerFailure() const {
    return !mayBeWrongCode && (kind == Kind::Crash || kind == Kind::Assertion || kind == Kind::Hang);
}

bool Claim::fits(const Failure& failure) const {
    if (kind == Kind::Unknown)
        return true;
    if (failure.kind == FailureKind::WrongCode)
        return mayBeWrongCode;
    if (kind == Kind::WrongCode)
        return failure.kind == FailureKind::InvalidIr;
    if (kind == Kind::Hang)
        return isExhaustion(failure.kind);
    if ((kind != Kind::Crash && kind != Kind::Assertion) || failure.kind == FailureKind::Hang ||
        (stage && stage != failure.stage))
        return false;
    // Where the reporter's build has assertions and this one has none, or the reverse, the words differ.
    const bool isComparable = failure.log.contains("Assertion ") == (kind == Kind::Assertion) &&
                              failure.kind == FailureKind::Crash && !quotesIn(failure.log).isEmpty();
    return !isComparable || quotes.isEmpty() ||
           std::ranges::any_of(quotes, [&](const QString& quote) { return failure.log.contains(quote); });
}

Claim findClaim(const ReportLines& lines) {
    static const QRegularExpression assertion =
        printed(R"(^\W*+(\S*/)?(clang|opt|llc)[-+\w.]*+: .{0,1000}Assertion |UNREACHABLE executed|)"
                R"(^Assertion failed: .{0,1000}(llvm|clang)[/\\](lib|include))");
    static const QRegularExpression dump =
        printed("PLEASE submit a bug report|Stack dump:|Program arguments:|LLVM ERROR|error in backend|"
                "frontend command failed|Running pass ['\"]|Bad machine code");
    static const QRegularExpression compilerFails =
        words("(?<!by |with |from |under |using )(clang|llc|opt|compiler|front-?end|back-?end)\\S{0,20} "
              "(crash|segfault|hang|assert)|"
              "(crash(es)?|hangs?) (in )?(clang|llc|opt\\b|the compiler)|(?-i:ICE)\\b");
    static const QRegularExpression runs =
        printed(R"(\ba\.out\b|(^|[$%;&] ?)\./(?!bin|build)[-\w.]++\s*+$|\blli\b)");
    static const QRegularExpression interpreterDump(R"(Program arguments: (\S*/)?lli\b)");
    static const QRegularExpression product =
        words("introduc|generated|produc|creates|resulting|run-?time|executable|binary\\b");
    static const QRegularExpression definesMain(R"(\bmain ?\()");
    static const QRegularExpression backEnd = words(
        "back-?end|codegen\\]|isel|dag|selection|legaliz|lowering|reg(ister )?alloc|machine|cannot select|"
        "(?<=\\[)(x86|aarch64|arm|thumb|risc-?v|powerpc|ppc|systemz|loongarch|mips|amdgpu|nvptx|"
        "webassembly|wasm|avr|bpf|hexagon|sparc)");
    static const QRegularExpression llc(R"(\bllc\b)");
    static const QRegularExpression errors(
        R"(:\d++:\d++: error: |(?i)\b(on[- ]invalid|invalid code|ill-formed))");
    static const QRegularExpression everyLevel =
        words("(all|any|every|regardless of( the)?) (opt\\w* )?levels?|even (at|with) `?-O0");
    static const QRegularExpression attachment(R"(github\.com/\S{0,200}files/|\battached\b)");
    static const QRegularExpression version(R"((?:clang|LLVM) version (\d++\.\d++\.\d++))");
    constexpr qsizetype telling = 2000;
    const std::optional<int> titleAt = titleIndex(lines);
    const QString title = titleAt ? lines[*titleAt].text.left(telling) : QString();
    QString prose;
    QString text;
    for (const ReportLine& line : lines) {
        text += line.text.left(telling) + '\n';
        prose += line.isCode ? QString() : line.text.left(telling) + '\n';
    }

    Claim claim{.kind = kindWorded(title, prose),
                .expectsErrors = text.contains(errors),
                .isWrongUnoptimized = prose.contains(everyLevel) || title.contains("at -O0"),
                .hasAttachment = prose.contains(attachment),
                .version = version.match(text).captured(1)};
    const bool showsDump = text.contains(dump) || text.contains(assertion);
    if (showsDump && claim.kind != Kind::OtherTool) {
        claim.mayBeWrongCode = title.contains(wrongCode) || text.contains(interpreterDump);
        claim.kind = text.contains(assertion) || claim.kind == Kind::Assertion ? Kind::Assertion
                     : claim.kind == Kind::Hang                                ? Kind::Hang
                                                                               : Kind::Crash;
        claim.stage = stageShown(text);
        claim.quotes = quotesIn(text);
    } else if (claim.isCompilerFailure()) {
        claim.mayBeWrongCode = text.contains(wrongCode) || text.contains(runs) || title.contains(product) ||
                               (text.contains(definesMain) && !prose.contains(compilerFails));
    } else if (claim.kind == Kind::Unknown && text.contains(wrongCode)) {
        claim.kind = Kind::WrongCode;
    }
    claim.mayBeWrongCode = claim.mayBeWrongCode || claim.kind == Kind::WrongCode;
    claim.speaksOfBackEnd =
        claim.stage ? claim.stage == Stage::BackEnd : title.contains(backEnd) || text.contains(llc);
    return claim;
}

} // namespace culprit
