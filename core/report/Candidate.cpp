#include "core/report/Candidate.h"

#include "core/input/OptArguments.h"
#include "core/report/TargetHints.h"
#include "core/toolchain/Worker.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace culprit {
namespace {

using Source = ReportCommand::Source;
using Standing = Candidate::Standing;

bool hasFlag(const QStringList& arguments, const char* pattern) {
    return arguments.indexOf(QRegularExpression(pattern)) >= 0;
}

bool optimizes(const QStringList& flags) {
    return std::ranges::any_of(flags, [](const QString& flag) { return isLevel(flag) && flag != "-O0"; });
}

bool namesTarget(const Candidate::Run& run) {
    return !statedTriple(run.flags.arguments).isEmpty() ||
           (run.tool != ToolKind::Clang && hasFlag(run.flags.arguments, "--?march=.*"));
}

/// The standard that the prose names, as in "with C++20", for each language.
QHash<QString, QString> standardsNamed(const ReportLines& lines) {
    static const QRegularExpression name(R"((?i)(?<![\w+])(?:c|gnu)(\+\+)?(89|99|1[147]|2[036abcx])\b)");
    QHash<QString, QString> standards;
    for (const ReportLine& line : lines)
        if (const auto match = line.isCode ? QRegularExpressionMatch() : name.match(line.text);
            match.hasMatch())
            if (QString& standard = standards[match.hasCaptured(1) ? "cpp" : "c"]; standard.isEmpty())
                standard = "-std=gnu" + match.captured(1) + match.captured(2).toLower();
    return standards;
}

class CandidateFinder {
public:
    CandidateFinder(const ReportLines& lines, const Claim& claim, const Request& request, Worker& worker)
        : m_claim(claim), m_request(request), m_catalog(worker.toolchain.passes()), m_filter(worker),
          m_commands(request.arguments.isEmpty()
                         ? findCommands(lines, m_catalog)
                         : std::vector<ReportCommand>{{Source::User, request.arguments}}),
          m_reportTriple(tripleForReport(lines)), m_standards(standardsNamed(lines)) {}

    std::vector<Candidate> find(const std::vector<ReportedProgram>& programs) {
        for (const ReportedProgram& program : programs) {
            m_program = program;
            m_codeTriple = tripleForCode(program.first().code);
            m_isSettled = false;
            for (const ReportCommand& command : m_commands)
                if (program.first().isIr())
                    pairIr(command);
                else
                    pairSource(command);
            if (m_request.arguments.isEmpty())
                addDefaults();
        }
        std::vector<Candidate> candidates;
        for (auto& [place, candidate] : m_ranked)
            candidates.push_back(std::move(candidate));
        return candidates;
    }

private:
    /// Lower for a likelier one: by its standing, how far it strays from the command, its code's place, and
    /// the command's distance from that.
    using Place = std::tuple<Standing, int, bool, bool, bool, int, int>;

    void pairIr(const ReportCommand& command) {
        const bool isPassName = namesAPass(command);
        switch (command.source) {
        case Source::User:
            return add(command, {{m_request.tool.value_or(ToolKind::Opt), {command.flags}}}, Standing::Own);
        case Source::Opt:
        case Source::Llc:
            m_isSettled = true;
            if (const auto runs = chain(command, false);
                runs.size() > 1 && (command.isPiped || !m_request.tool))
                add(command, runs, Standing::Own, command.isPiped ? 0 : 1);
            return add(command, {run(command)}, Standing::Own);
        case Source::Clang: {
            const Standing standing = command.language == "ll" ? Standing::Own : Standing::Mixed;
            const Candidate::Run opt = run(command, ToolKind::Opt);
            const Candidate::Run llc = run(command, ToolKind::Llc);
            m_isSettled = m_isSettled || standing == Standing::Own || optimizes(command.flags);
            add(command, {opt}, standing);
            add(command, {opt, llc}, standing);
            return add(command, {llc}, standing == Standing::Own ? Standing::Mixed : Standing::Guess);
        }
        case Source::Mention:
            if (!isPassName && m_claim.speaksOfBackEnd)
                add(command, {run(command, ToolKind::Llc)}, Standing::Guess, -1);
            return add(command, {run(command, ToolKind::Opt)}, Standing::Guess);
        default:
            return;
        }
    }

    void pairSource(const ReportCommand& command) {
        switch (command.source) {
        case Source::User:
            return add(command, {{m_request.tool.value_or(ToolKind::Clang), {command.flags}}}, Standing::Own);
        case Source::Opt:
        case Source::Llc: {
            std::vector runs = chain(command, true);
            if (runs.front().tool == ToolKind::Clang) {
                m_isSettled = true;
                add(command, runs, Standing::Own);
            }
            if (command.source == Source::Opt)
                return add(command, {{ToolKind::Clang, run(command).flags}}, Standing::Mixed);
            // The front end must know the target too.
            runs = {run({Source::Clang, command.flags.filter("-mtriple=") << "-O2"}), run(command)};
            return add(command, runs, Standing::Guess);
        }
        case Source::Clang: {
            // Beside a report of wrong code, these show what is right, and that the program is sound.
            const bool isControl = m_claim.mayBeWrongCode &&
                                   (!optimizes(command.flags) || hasFlag(command.flags, "-fsanitize=.*"));
            const Standing standing = command.language == "ll" ? Standing::Mixed : Standing::Own;
            m_isSettled = m_isSettled || (optimizes(command.flags) && !isControl);
            return add(command, {run(command)}, isControl ? Standing::Guess : standing, isControl ? 3 : 0);
        }
        case Source::Mention:
            return add(command, {run(command, ToolKind::Clang)}, Standing::Guess,
                       namesAPass(command) ? 6 : 0);
        default:
            return;
        }
    }

    void addDefaults() {
        const auto guess = [&](const QStringList& flags, ToolKind reader, int detour) {
            add({Source::Default}, {run({Source::Default, flags}, reader)}, Standing::Guess, detour);
        };
        const bool isIr = m_program.first().isIr();
        const bool hasLlc = std::ranges::count(m_commands, Source::Llc, &ReportCommand::source) > 0;
        if (isIr && !hasLlc && (m_claim.speaksOfBackEnd || !m_isSettled || m_request.tool == ToolKind::Llc)) {
            guess({}, ToolKind::Llc, m_claim.speaksOfBackEnd ? -1 : 4);
            guess({"-O0"}, ToolKind::Llc, 4);
        }
        if (m_isSettled)
            return;
        // A command without a level keeps its other flags.
        const auto unoptimized = std::ranges::find(m_commands, Source::Clang, &ReportCommand::source);
        QStringList flags = isIr || unoptimized == m_commands.end() ? QStringList() : unoptimized->flags;
        flags.removeIf([](const QString& flag) { return isLevel(flag) || flag.startsWith("-fsanitize"); });
        for (const QString& level : QStringList{"-O2", "-O1", "-O3", "-Os", "-O0"}.first(isIr ? 3 : 5))
            guess(flags + QStringList{level}, isIr ? ToolKind::Opt : ToolKind::Clang, 2);
        if (m_program.first().suffix == "cpp" && !hasFlag(flags, "--?std=.*") && m_claim.isCompilerFailure())
            guess(flags + QStringList{"-O2", "-std=gnu++23"}, ToolKind::Clang, 4);
    }

    [[nodiscard]] bool namesAPass(const ReportCommand& command) const {
        return std::ranges::any_of(command.flags, [&](const QString& flag) {
            return !isLevel(flag) && namesPasses(flag, m_catalog);
        });
    }

    /// Each command is filtered once, however many programs there are.
    Candidate::Run run(const ReportCommand& command, std::optional<ToolKind> given = {}) {
        const ToolKind reader = given.value_or(command.source == Source::Opt   ? ToolKind::Opt
                                               : command.source == Source::Llc ? ToolKind::Llc
                                                                               : ToolKind::Clang);
        const auto [known, isNew] = m_filtered.try_emplace({command.source, reader, command.flags});
        FlagFilter::Result& flags = known->second;
        if (isNew) {
            flags = m_filter.filter(command, reader);
            if (command.source == Source::Clang && std::ranges::none_of(flags.arguments, isLevel))
                flags.arguments += "-O0";
            if (command.source == Source::Default)
                flags.dropped.clear();
        }
        return {reader, flags, hasFlag(command.flags, "-disable-llvm-(passes|optzns)")};
    }

    /// The command after those that feed it.
    std::vector<Candidate::Run> chain(const ReportCommand& command, bool startsFromSource) {
        constexpr std::size_t longestChain = 4;
        std::vector runs{run(command)};
        for (const ReportCommand* link = &command; link->feeder && runs.size() < longestChain;) {
            link = &m_commands[*link->feeder];
            if (link->source != Source::Clang || startsFromSource)
                runs.insert(runs.begin(), run(*link));
        }
        return runs;
    }

    /// Adds the pair as it is, and then with the flags that stand alone in the report.
    void add(const ReportCommand& command, std::vector<Candidate::Run> runs, Standing standing,
             int detour = 0) {
        constexpr int mostLooseGroups = 4;
        const ToolKind tool = runs.back().tool;
        const QStringList own = runs.back().flags.arguments;
        const std::optional<ToolKind> asked = m_request.tool;
        if (command.source != Source::User &&
            ((own.isEmpty() && tool != ToolKind::Llc) ||
             (asked && (asked == ToolKind::Llc) != (tool == ToolKind::Llc))))
            return;
        Candidate candidate{m_program, std::move(runs), command.source, command.line, standing};
        if (m_program.first().suffix == "c" && command.language == "cpp")
            for (Listing& file : candidate.program.files)
                file.suffix = "cpp";
        if (own.contains("-O0") && command.source == Source::Mention)
            detour = 3;
        addForTargets(candidate, detour);

        candidate.standing = command.source == Source::Opt ? standing : Standing::Guess;
        QStringList& arguments = candidate.runs.back().flags.arguments;
        QStringList all = own;
        int groups = 0;
        for (const ReportCommand& loose : m_commands)
            if (const QStringList more =
                    loose.source == Source::Loose ? run(loose, tool).flags.arguments : QStringList();
                !more.isEmpty() && !own.contains(more.last()) && groups++ < mostLooseGroups) {
                arguments = own + more;
                all += more;
                addForTargets(candidate, detour + 1);
            }
        arguments = all;
        if (groups > 1)
            addForTargets(candidate, detour + 1);
    }

    /// Gives the candidate a standard and a target where its command has none and the report hints at one.
    void addForTargets(Candidate candidate, int detour) {
        const Listing& code = m_program.first();
        QStringList& arguments = candidate.runs.front().flags.arguments;
        const bool isGuess = candidate.standing == Standing::Guess;
        const bool isForOpt =
            std::ranges::all_of(candidate.runs, [](const auto& run) { return run.tool == ToolKind::Opt; });
        if (const QString standard = m_standards.value(candidate.program.first().suffix);
            isGuess && !standard.isEmpty() && !hasFlag(arguments, "-std=.*"))
            arguments += standard;
        if (candidate.source == Source::User || (isForOpt && !isGuess) ||
            std::ranges::any_of(candidate.runs, namesTarget) ||
            (code.isIr() && code.code.contains("target triple")))
            return rank(candidate, detour);

        QString triple = tripleForFlags(arguments);
        if (triple.isEmpty())
            triple = m_codeTriple;
        const bool isCertain = !triple.isEmpty();
        const bool choosesFeatures = hasFlag(arguments, "--?m(arch|cpu|attr)=.*|-m(avx|sse).*");
        if (!isCertain && !choosesFeatures)
            triple = m_reportTriple;
        if (triple.isEmpty())
            return rank(candidate, detour);
        if (!isCertain) {
            Candidate native = candidate;
            if (m_claim.speaksOfBackEnd)
                native.standing = Standing::Guess;
            // On this machine, code for another's back end could only fail in another way.
            if (candidate.runs.back().tool != ToolKind::Llc)
                rank(native, m_claim.speaksOfBackEnd ? detour + 5 : detour);
        }
        candidate.inferredTriple = triple;
        for (Candidate::Run& run : candidate.runs)
            if (run.tool == ToolKind::Clang || code.isIr())
                run.flags.arguments += (run.tool == ToolKind::Clang ? "--target=" : "-mtriple=") + triple;
        if (isGuess && !choosesFeatures)
            arguments += vectorFeatures(triple, code.code, code.isIr());
        rank(candidate, detour);
    }

    void rank(const Candidate& candidate, int detour) {
        const Listing& code = m_program.first();
        // A driver in C is of use only if it can be run.
        const QStringList& last = candidate.runs.back().flags.arguments;
        if (code.isIr() && m_program.files.size() > 1 &&
            (m_claim.isCompilerFailure() || !isNative(statedTriple(last)) ||
             hasFlag(last, "--?march=(?!x86-64).*") ||
             !isNative(code.code.section("target triple", 1, 1).section('"', 1, 1))))
            return;
        const int distance =
            candidate.standing == Standing::Guess
                ? candidate.line
                : std::max({0, code.firstLine - candidate.line, candidate.line - code.lastLine});
        // The first failure ends the search, so IR, which is usually reduced, goes before source.
        m_ranked.insert({{candidate.standing,
                          detour + (candidate.runs.front().flags.arguments.contains("-O0") &&
                                    candidate.source == Source::Clang),
                          m_program.isMakeshift, !code.isIr(), code.isAttached, code.firstLine, distance},
                         candidate});
    }

    const Claim& m_claim;
    const Request& m_request;
    const PassCatalog& m_catalog;
    const FlagFilter m_filter;
    const std::vector<ReportCommand> m_commands;
    const QString m_reportTriple;
    const QHash<QString, QString> m_standards;
    std::map<std::tuple<Source, ToolKind, QStringList>, FlagFilter::Result> m_filtered;
    std::multimap<Place, Candidate> m_ranked;

    ReportedProgram m_program;
    QString m_codeTriple;
    /// The report has a command for this program, so that none need be made up.
    bool m_isSettled = false;
};

Message placeOf(const Listing& listing) {
    if (listing.isAttached)
        return Message::tr("the file %1 beside the report").arg(listing.fileName);
    return (listing.isIr() ? Message::tr("the IR at lines %1 to %2 of the report")
                           : Message::tr("the source at lines %1 to %2 of the report"))
        .arg(listing.firstLine, listing.lastLine);
}

QString shortened(const Candidate::Run& run) {
    constexpr qsizetype shownCharacters = 200;
    const QString text = (QStringList(run.tool == ToolKind::Llc, "llc") + run.flags.arguments).join(' ');
    return text.left(shownCharacters) + (text.size() > shownCharacters ? "…" : "");
}

} // namespace

Message Candidate::description() const {
    const Message origin = source == Source::User      ? Message::tr("as given")
                           : source == Source::Default ? Message::tr("as a guess")
                           : source == Source::Mention ? Message::tr("guessed from line %1").arg(line)
                                                       : Message::tr("from line %1").arg(line);
    Messages sentences{
        Message::tr("Took %1, with `%2` %3.").arg(placeOf(program.first()), shortened(runs.back()), origin)};
    for (std::size_t index = 1; index < program.files.size(); ++index)
        sentences += Message::tr("The program also has %1.").arg(placeOf(program.files[index]));
    for (std::size_t index = 0; index + 1 < runs.size(); ++index)
        sentences += Message::tr("It went through `%1` first.").arg(shortened(runs[index]));
    if (!inferredTriple.isEmpty())
        sentences +=
            Message::tr("The command has no target, and the report points to `%1`.").arg(inferredTriple);
    return Message::sentences(sentences);
}

std::vector<Candidate> findCandidates(const std::vector<ReportedProgram>& programs, const ReportLines& lines,
                                      const Claim& claim, const Request& request, Worker& worker) {
    return CandidateFinder(lines, claim, request, worker).find(programs);
}

} // namespace culprit
