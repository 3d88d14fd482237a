#pragma once

#include "core/isolate/Attempt.h"
#include "core/reduce/Reduction.h"
#include "core/search/WitnessSearch.h"

namespace culprit {

/// A compiler under test. An investigation knows it only through this.
class Tool {
public:
    virtual ~Tool() = default;

    /// Those that its command goes through, in order.
    [[nodiscard]] virtual QList<Stage> stages() const = 0;

    /// Readings of the request's file and arguments, in the order to try them. Throws InputError.
    [[nodiscard]] virtual std::vector<Compilation> load(const Request& request, Worker& worker) const = 0;

    /// Carries out the whole command, whose passes, if it has any, made this IR in the instrumented `opt`.
    /// Throws InputError if the tool refuses the input.
    [[nodiscard]] virtual CommandRun run(const Compilation& compilation, const QByteArray& ir,
                                         Worker& worker) const = 0;

    /// Null for a tool without probes, whose failures are reported but not ranked.
    [[nodiscard]] virtual const class InstrumentedTool* instrumented() const { return nullptr; }
};

/// What a tool with probes can do with a job of its own that fails.
class InstrumentedTool : public Tool {
public:
    [[nodiscard]] const InstrumentedTool* instrumented() const final { return this; }

    [[nodiscard]] virtual Attempt reduce(const Request& request, const Attempt& attempt, Worker& worker,
                                         const ReductionOptions& options) const = 0;

    /// Finds the invocation to blame, and the smallest job that has it.
    [[nodiscard]] virtual GuiltyPass isolate(const Attempt& attempt, Worker& worker) const = 0;

    [[nodiscard]] virtual VariantPlan vary(const Request& request, const IsolatedFailure& subject,
                                           Worker& worker) const = 0;
};

const Tool& optTool();
const Tool& llcTool();
const Tool& clangTool();

} // namespace culprit
