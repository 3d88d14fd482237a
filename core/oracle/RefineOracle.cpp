#include "core/oracle/RefineOracle.h"

#include "core/ir/Refinement.h"

namespace culprit {

Judgement RefineOracle::judge(const Comparison& comparison, IrHelper& helper, const std::stop_token&) const {
    const Refinement result = refine(
        {comparison.before, comparison.after, comparison.hint.inputs, comparison.quick, m_subject}, helper);
    const Correctness verdict = result.counterexample       ? Correctness::Wrong
                                : result.obstacle.isEmpty() ? Correctness::Correct
                                                            : Correctness::Undecided;
    return {verdict, result.obstacle, result.counterexample, {.inputs = result.inputs}};
}

} // namespace culprit
