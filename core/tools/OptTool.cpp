#include "core/oracle/OptJob.h"
#include "core/search/DiWi.h"
#include "core/search/NearPrograms.h"
#include "core/search/RecBi.h"
#include "core/tools/Tool.h"

namespace culprit {
namespace {

class OptVariants {
public:
    OptVariants(const Request& request, const IsolatedFailure& subject, Worker& worker)
        : m_request(request), m_subject(subject), m_original(subject.original), m_worker(worker),
          m_plan{.passes = pipelineText(subject.sequence)} {}

    VariantPlan plan() {
        switch (m_request.method) {
        case Method::Auto:
            m_plan.guiltyRun = m_subject.guilty.experiment.run(m_worker);
            varyProgram<NearPrograms>(m_subject.guilty.experiment, *m_plan.guiltyRun);
            varySequence();
            break;
        case Method::LocSeq:
            varySequence();
            break;
        case Method::DiWi:
            varyProgram<DiWi>(m_original.experiment, m_original.observation.run);
            break;
        case Method::RecBi:
            varyProgram<RecBi>(m_original.experiment, m_original.observation.run);
            break;
        }
        return std::move(m_plan);
    }

private:
    template <typename Source>
    void varyProgram(const Experiment& experiment, const RunResult& reference) {
        auto source = std::make_unique<Source>(experiment.job.input, experiment.scopeFunction,
                                               m_worker.helper, m_request.seed);
        m_plan.program = source->printedOriginal();
        add(Origin::Program, std::move(source), experiment, reference);
    }

    void varySequence() {
        Experiment experiment = m_original.experiment;
        // The legacy pass manager takes no pipeline to vary.
        if (passesOf(experiment.job).isEmpty())
            return;
        experiment.scopePass = m_subject.guilty.experiment.scopePass;
        experiment.scopeFunction = m_subject.guilty.experiment.scopeFunction;
        auto source = std::make_unique<LocSeq>(m_subject.sequence, m_worker.toolchain.passes(),
                                               m_request.seed, m_request.locSeq);
        m_plan.locSeq = source.get();
        add(Origin::Sequence, std::move(source), experiment, m_original.observation.run);
    }

    void add(Origin origin, std::unique_ptr<WitnessSource> source, const Experiment& experiment,
             const RunResult& reference) {
        using enum VariantStream::Extent;
        m_plan.streams.emplace_back(origin, std::move(source), experiment, reference,
                                    *m_original.observation.failure,
                                    m_request.method == Method::Auto ? Scope : WholeRun);
    }

    const Request& m_request;
    const IsolatedFailure& m_subject;
    const Reproduction& m_original;
    Worker& m_worker;
    VariantPlan m_plan;
};

class OptTool : public InstrumentedTool {
public:
    [[nodiscard]] QList<Stage> stages() const override { return {Stage::Optimizer}; }

    [[nodiscard]] std::vector<Compilation> load(const Request& request, Worker& worker) const override {
        return isCOrCxx(request.inputPath) ? loadSource(request, ToolKind::Opt, worker)
                                           : loadIr(request, worker);
    }

    [[nodiscard]] CommandRun run(const Compilation& /*compilation*/, const QByteArray& ir,
                                 Worker& /*worker*/) const override {
        return {.artifact = {ir}};
    }

    [[nodiscard]] Attempt reduce(const Request& request, const Attempt& attempt, Worker& worker,
                                 const ReductionOptions& options) const override {
        return culprit::reduce(request, attempt, worker, options);
    }

    [[nodiscard]] GuiltyPass isolate(const Attempt& attempt, Worker& worker) const override {
        return findGuiltyPass(attempt.reproduction, attempt.compilation.sequence, worker);
    }

    [[nodiscard]] VariantPlan vary(const Request& request, const IsolatedFailure& subject,
                                   Worker& worker) const override {
        return OptVariants(request, subject, worker).plan();
    }
};

} // namespace

const Tool& optTool() {
    static const OptTool tool;
    return tool;
}

} // namespace culprit
