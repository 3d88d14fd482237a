#pragma once

#include "interpreter/Interpreter.h"

namespace culprit::helper::refinement {

using namespace interpreter;

/// One function before and after optimization.
struct ComparedFunctions {
    const Function& source;
    const Function& target;
    PreparedModule& sourceModule;
    PreparedModule& targetModule;
};

/// What running the source and the target on one input shows.
struct InputComparison {
    enum class Finding : std::uint8_t { Agrees, Differs, SourceUndefined, OutOfSteps, Unclear, Unsupported };

    Finding finding = Finding::Agrees;
    /// Why the source is undefined, or what is unsupported.
    Message reason;
    Difference difference;
    /// The input again, with the values that were drawn.
    Input input;
    /// If asked for, the values that were drawn, for the user.
    std::vector<Message> notes;
    bool notesUndef = false;
    Feedback feedback;
    /// Of the longest source run, and of all runs together.
    std::uint64_t sourceSteps = 0;
    std::uint64_t work = 0;
    unsigned sourceRuns = 1;
    /// The target made a choice or an unknown function was called, so another seed may show more.
    bool dependsOnSeed = false;
};

/// Runs both functions. They differ only if no choice of the source explains what the target does.
InputComparison compareOnInput(const ComparedFunctions& functions, const NumberGenerator& generator,
                               const Input& input, std::uint64_t stepLimit, bool takesNotes = false);

} // namespace culprit::helper::refinement
