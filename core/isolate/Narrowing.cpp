#include "core/isolate/Narrowing.h"

namespace culprit {
namespace {

using Kind = protocol::Checkpoints::Kind;

class Narrower {
public:
    Narrower(const Experiment& experiment, Worker& worker) : m_experiment(experiment), m_worker(worker) {}

    /// Between passes the IR, once wrong, stays wrong.
    IndexRange bisect(std::span<const Checkpoint> checkpoints, IndexRange range) {
        const auto wrong = std::ranges::partition_point(checkpoints, [&](const Checkpoint& checkpoint) {
            return verdictOn(checkpoint) != Correctness::Wrong;
        });
        return {wrong == checkpoints.begin() ? range.first : std::prev(wrong)->index,
                wrong == checkpoints.end() ? range.end : wrong->index};
    }

    /// Within a pass it can be wrong for a moment, so the guilty edit is the one after which it never
    /// recovers.
    IndexRange scanBack(std::span<const Checkpoint> checkpoints, IndexRange range) {
        for (auto checkpoint = checkpoints.rbegin(); checkpoint != checkpoints.rend(); ++checkpoint) {
            const Correctness verdict = verdictOn(*checkpoint);
            if (verdict == Correctness::Correct)
                return {checkpoint->index, range.end};
            if (verdict == Correctness::Wrong)
                range.end = checkpoint->index;
        }
        return range;
    }

private:
    Correctness verdictOn(const Checkpoint& checkpoint) {
        if (!m_verdicts.contains(checkpoint.ir))
            m_verdicts.insert(checkpoint.ir, m_experiment.judge(checkpoint.ir, m_worker).verdict);
        return m_verdicts.value(checkpoint.ir);
    }

    const Experiment& m_experiment;
    Worker& m_worker;
    QHash<QByteArray, Correctness> m_verdicts;
};

} // namespace

IndexRange narrowWrongCode(Experiment experiment, Kind kind, IndexRange range, Worker& worker) {
    constexpr std::uint32_t checkpointsPerRun = 32;
    experiment.quick = true;
    Narrower narrower(experiment, worker);
    while (range.end - range.first > 1) {
        const std::uint32_t size = range.end - range.first;
        const std::uint32_t stride = (size + checkpointsPerRun - 1) / checkpointsPerRun;
        experiment.controls.checkpoints = {kind, range.first + stride, stride, (size - 1) / stride};
        const std::vector<Checkpoint> checkpoints = experiment.run(worker).checkpoints;
        range = kind == Kind::Invocation ? narrower.bisect(checkpoints, range)
                                         : narrower.scanBack(checkpoints, range);
        if (stride == 1 || range.end - range.first == size)
            break;
    }
    return range;
}

} // namespace culprit
