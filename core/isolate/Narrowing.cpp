#include "core/isolate/Narrowing.h"

namespace culprit {
namespace {

using Kind = protocol::Checkpoints::Kind;

class Narrower {
public:
    Narrower(const Experiment& experiment, Worker& worker) : m_experiment(experiment), m_worker(worker) {}

    /// Between passes the IR, once wrong, stays wrong.
    Window bisect(std::span<const Checkpoint> checkpoints, Window window) {
        const auto wrong = std::ranges::partition_point(checkpoints, [&](const Checkpoint& checkpoint) {
            return verdictOn(checkpoint) != Judgement::Verdict::Wrong;
        });
        return {wrong == checkpoints.begin() ? window.first : std::prev(wrong)->index,
                wrong == checkpoints.end() ? window.end : wrong->index};
    }

    /// Within a pass it can be wrong for a moment, so the guilty edit is the one after which it never
    /// recovers.
    Window scanBack(std::span<const Checkpoint> checkpoints, Window window) {
        for (auto checkpoint = checkpoints.rbegin(); checkpoint != checkpoints.rend(); ++checkpoint) {
            const Judgement::Verdict verdict = verdictOn(*checkpoint);
            if (verdict == Judgement::Verdict::Correct)
                return {checkpoint->index, window.end};
            if (verdict == Judgement::Verdict::Wrong)
                window.end = checkpoint->index;
        }
        return window;
    }

private:
    Judgement::Verdict verdictOn(const Checkpoint& checkpoint) {
        if (!m_verdicts.contains(checkpoint.ir))
            m_verdicts.insert(checkpoint.ir, m_experiment.judge(checkpoint.ir, m_worker).verdict);
        return m_verdicts.value(checkpoint.ir);
    }

    const Experiment& m_experiment;
    Worker& m_worker;
    QHash<QByteArray, Judgement::Verdict> m_verdicts;
};

} // namespace

Window narrowWrongCode(Experiment experiment, Kind kind, Window window, Worker& worker) {
    constexpr std::uint32_t checkpointsPerRun = 32;
    experiment.quick = true;
    Narrower narrower(experiment, worker);
    while (window.end - window.first > 1) {
        const std::uint32_t size = window.end - window.first;
        const std::uint32_t stride = (size + checkpointsPerRun - 1) / checkpointsPerRun;
        experiment.controls.checkpoints = {kind, window.first + stride, stride, (size - 1) / stride};
        const std::vector<Checkpoint> checkpoints = experiment.run(worker).checkpoints;
        window = kind == Kind::Invocation ? narrower.bisect(checkpoints, window)
                                          : narrower.scanBack(checkpoints, window);
        if (stride == 1 || window.end - window.first == size)
            break;
    }
    return window;
}

} // namespace culprit
