#pragma once

#include "core/model/Request.h"
#include "core/report/Claim.h"
#include "core/report/FlagFilter.h"
#include "core/report/ReportedProgram.h"

namespace culprit {

/// One of a report's programs with one way to compile it.
struct Candidate {
    /// Surest first.
    enum class Standing {
        /// The report's or the user's command, on code in the language that it is for.
        Own,
        /// Such a command on code in another language.
        Mixed,
        Guess,
    };

    struct Run {
        ToolKind tool = ToolKind::Clang;
        FlagFilter::Result flags;
        /// clang is told to hand on its front end's IR as it is.
        bool skipsPasses = false;
    };

    ReportedProgram program;
    /// Each but the last makes the IR for the next.
    std::vector<Run> runs;
    ReportCommand::Source source = ReportCommand::Source::Default;
    /// Of the command, counted from 1.
    int line = 0;
    Standing standing = Standing::Own;
    /// A target that the command does not give.
    QString inferredTriple;

    /// Sentences on where each part came from.
    [[nodiscard]] Message description() const;
};

/// The most plausible first. The request's arguments, if it has any, take the place of the report's commands.
std::vector<Candidate> findCandidates(const std::vector<ReportedProgram>& programs, const ReportLines& lines,
                                      const Claim& claim, const Request& request, Worker& worker);

} // namespace culprit
