#pragma once

#include "core/oracle/Experiment.h"
#include "core/programs/Gcc.h"

// The oracles for programs that run. In each, `compilation` gives the passes, options and controls of the
// compiler under test; its program and oracle are not used. All throw Stopped.
namespace culprit {

/// One optimized build of a program, compared with others.
struct DifferentialResult {
    /// Its program and arguments reproduce the observation under the run oracle.
    Experiment experiment;
    /// Has a failure only if LLVM's optimizer is at fault, whether by wrong code or by crashing.
    Observation observation;
};

/// The optimized program must behave like the unoptimized one. This is CTOS's own test of a sequence.
DifferentialResult compareWithUnoptimized(const RunnableProgram& program, const Experiment& compilation,
                                          Worker& worker);

/// DOL: a result for each of `default<O1>`, `O2`, `O3`, `Os` and `Oz`, which replace the passes.
std::vector<DifferentialResult> compareLevels(const RunnableProgram& program, const Experiment& compilation,
                                              Worker& worker);

/// RDT: the optimized program must behave like gcc's build of its C source. Undecided if there is no such
/// source or gcc refuses it. Throws ToolchainError without gcc.
DifferentialResult compareWithGcc(const RunnableProgram& program, const Experiment& compilation,
                                  Worker& worker);

/// EMI: a result for each of up to `count` variants, which differ only in code that the run never executes
/// and, optimized, must behave like the original.
std::vector<DifferentialResult> compareVariants(const RunnableProgram& program, const Experiment& compilation,
                                                int count, std::uint64_t seed, Worker& worker);

} // namespace culprit
