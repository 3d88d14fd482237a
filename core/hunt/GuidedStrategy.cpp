#include "core/hunt/GuidedStrategy.h"

#include "core/ir/Edits.h"
#include "core/ir/ModuleFacts.h"
#include "core/support/Json.h"
#include "core/toolchain/Worker.h"

namespace culprit {
namespace {

constexpr std::size_t variantsPerVisit = 4;
/// Starting the compiler costs more than optimizing a small function, so several go into one module.
constexpr qsizetype mostParts = 6;
constexpr qsizetype enoughBytes = 5000;
constexpr std::size_t longestQueue = 32;
constexpr qsizetype largestQueuedBytes = 8000;
constexpr std::size_t longestQueuedSequence = 12;

/// What makes another pass's test worth this pass's while.
QString preparationFor(const Step& pass, const QByteArray& ir) {
    if (pass.name.startsWith("slp-") || pass.name.startsWith("load-store-"))
        return "side-by-side";
    const bool needsLoop = pass.level == PassLevel::Loop || pass.name.startsWith("loop-");
    return needsLoop && !ir.contains(" = phi ") ? "in-loop" : "";
}

bool isForOneTarget(const ModuleFacts& facts) {
    return !facts.triple.isEmpty() || facts.namedMetadata.contains("llvm.module.flags") ||
           facts.hasStackAddressSpaces;
}

/// A vectorizer does little unless its cost model is overruled, as its own tests often do.
void encourage(Treatment& treatment, const Step& pass, Random& random) {
    const QString option = pass.name == "slp-vectorizer" ? "-slp-threshold=-9999"
                           : pass.name == "loop-vectorize"
                               ? QString("-force-vector-width=%1").arg(2 << random.below(3))
                               : QString();
    if (!option.isEmpty() && treatment.options.filter(option.section('=', 0, 0)).isEmpty() &&
        random.chance(0.5))
        treatment.options << option;
}

} // namespace

GuidedStrategy::GuidedStrategy(const ProgramPool& pool, const Repertoire& repertoire,
                               const Toolchain& toolchain)
    : m_pool(pool), m_repertoire(repertoire), m_toolchain(toolchain) {
    const auto tests = pool.entriesByWord();
    for (const Step& pass : repertoire.targets()) {
        Source& source = m_sources.emplace_back(pass.name, pass, tests.value(withoutParameters(pass.name)));
        // A pass with many tests has much code.
        source.gain = std::sqrt(source.tests.size()) / 2;
    }
}

std::size_t GuidedStrategy::chooseSource(Random& random) const {
    const std::size_t passes = m_repertoire.targets().size();
    const bool fromQueue = m_sources.size() > passes && random.chance(0.3);
    const std::size_t first = fromQueue ? passes : 0;
    std::vector<double> sums;
    for (const Source& source : std::span(m_sources).subspan(first, fromQueue ? std::dynamic_extent : passes))
        sums.push_back((sums.empty() ? 0 : sums.back()) + (1 + source.gain) / (10 + source.cost));
    return first + (std::ranges::lower_bound(sums, random.unit() * sums.back()) - sums.begin());
}

std::optional<GuidedStrategy::Start> GuidedStrategy::startAtPass(const Source& source, Random& random,
                                                                 Worker& worker) const {
    const std::size_t model = source.tests.empty() ? random.below(m_pool.size()) : random.pick(source.tests);
    // The more a pass's own tests have been used, the more it needs others.
    const double wear = source.cost / (1 + source.cost + 10 * static_cast<double>(source.tests.size()));
    const bool isForeign = source.tests.empty() || random.chance(0.35 + 0.35 * wear);
    const std::size_t entry = isForeign ? random.below(m_pool.size()) : model;
    std::optional<TestProgram> program = m_pool.load(entry, random, worker);
    Treatment treatment = m_pool.treatmentOf(model, random).value_or(Treatment{{*source.pass}});
    if (source.tests.empty() || random.chance(0.2))
        treatment.sequence = {*source.pass};
    encourage(treatment, *source.pass, random);
    // A front end leaves every variable in memory, where most passes can do nothing with it.
    if (program && program->runnable)
        treatment.sequence.insert(treatment.sequence.begin(), insertableStep("sroa", m_toolchain.passes()));
    if (!program || !settleTarget(*program, treatment.options, worker))
        return std::nullopt;
    const bool prepares = isForeign && random.chance(0.7);
    Start start{{*program, treatment},
                {program->ir},
                prepares ? preparationFor(*source.pass, program->ir) : QString(),
                isForeign};
    if (!program->runnable)
        addParts(start, entry, random, worker);
    return start;
}

void GuidedStrategy::addParts(Start& start, std::size_t entry, Random& random, Worker& worker) const {

    // Both preparations multiply the work.
    qsizetype room =
        (start.preparation.isEmpty() ? enoughBytes : enoughBytes / 2) - start.parts.front().size();
    for (qsizetype draw = 1; draw < mostParts && room > 0; ++draw) {
        const std::size_t other = start.isForeign ? random.below(m_pool.size()) : entry;
        // Code for one target is no fair input for another.
        if (other != entry && !m_pool.isPortable(other))
            continue;
        const std::optional<TestProgram> part = m_pool.load(other, random, worker);
        if (!part || part->runnable || part->ir.size() > room ||
            (other != entry && isForOneTarget(*factsOf(part->ir, worker.helper))))
            continue;
        start.parts << part->ir;
        room -= part->ir.size();
    }
}

Sequence GuidedStrategy::varied(Sequence sequence, bool isLong, Random& random) const {
    const auto insert = [&](std::size_t place, std::size_t count) {
        for (; count > 0; --count)
            sequence.insert(sequence.begin() + place, m_repertoire.anyStep(random));
    };
    if (sequence.size() > 1 && random.chance(0.3))
        sequence.erase(sequence.begin() + random.below(sequence.size()));
    if (random.chance(0.3))
        insert(0, 1 + random.below(3));
    if (isLong)
        insert(sequence.size(), longestQueuedSequence + random.below(12));
    else if (random.chance(0.5))
        insert(sequence.size(), 1 + random.below(8));
    m_repertoire.keepInFocus(sequence, random);
    return sequence;
}

std::vector<Specimen> GuidedStrategy::propose(std::uint64_t, Random& random, Worker& worker) const {
    const std::size_t chosen = chooseSource(random);
    const Source& source = m_sources[chosen];
    const std::optional<Start> start =
        source.pass ? startAtPass(source, random, worker) : Start{random.pick(source.queue)};
    if (!start)
        return {};
    std::vector<Specimen> specimens(variantsPerVisit, start->specimen);
    for (Specimen& specimen : specimens) {
        specimen.source = chosen;
        // More passes cost little. A long sequence is not queued, so it can do without probes.
        specimen.needsCoverage =
            &specimen == &specimens.front() || random.chance(start->isForeign ? 0.15 : 0.65);
        specimen.treatment.sequence = varied(specimen.treatment.sequence, !specimen.needsCoverage, random);
    }
    // An edit would change what it prints.
    if (start->specimen.program.runnable)
        return specimens;
    // A queued program is several parts in one. Others are tried as they are too, while they are new.
    const bool isNew = start->isForeign || source.cost < static_cast<double>(source.tests.size());
    const std::vector edits = source.pass ? std::vector{3, isNew ? 0 : 2, 4, 7} : std::vector{4, 8, 12, 16};
    QByteArrayList variants;
    try {
        variants = scrambleIr(source.pass ? start->parts : QByteArrayList{start->specimen.program.ir}, edits,
                              start->preparation, static_cast<int>(random.below(INT_MAX)), worker.helper);
    } catch (const HelperError&) {
        // The helper's own LLVM has bugs too, and a hunt has other programs to try.
        return {};
    }
    specimens.resize(variants.size());
    for (qsizetype index = 0; index < variants.size(); ++index)
        specimens[index].program.ir = variants[index];
    return specimens;
}

void GuidedStrategy::learn(const Specimen& specimen, const Lesson& lesson) {
    constexpr double stepsPerStart = 300'000;
    const ProbeMap& probes = m_toolchain.probes();
    Source& source = m_sources[specimen.source];
    source.cost += (1 + static_cast<double>(lesson.steps) / stepsPerStart) / variantsPerVisit;
    source.gain += lesson.isNewFailure ? 4 : 0;
    if (lesson.newProbes.empty() || lesson.failed)
        return;
    // Code that LLVM's own tests never reach is the likeliest to be wrong.
    const ProbeId rarest = std::ranges::min(lesson.newProbes, {}, [&](ProbeId probe) {
        return std::pair(probes.pathOf(probe).endsWith(".h"), probes.testsOf(probe));
    });
    const double gain = probes.testsOf(rarest) == 0 ? 0.3 : 0.1;
    source.gain += gain;
    if (specimen.program.runnable || specimen.program.ir.size() > largestQueuedBytes ||
        specimen.treatment.sequence.size() > longestQueuedSequence)
        return;
    Source& file = sourceNamed(probes.pathOf(rarest));
    file.gain += gain;
    file.queue.push_back(specimen);
    if (file.queue.size() > longestQueue)
        file.queue.pop_front();
}

GuidedStrategy::Source& GuidedStrategy::sourceNamed(const QString& name) {
    const auto known = std::ranges::find(m_sources, name, &Source::name);
    return known == m_sources.end() ? m_sources.emplace_back(name) : *known;
}

QJsonValue GuidedStrategy::save() const {
    const auto saveSpecimen = [](const Specimen& specimen) {
        const QStringList arguments =
            QStringList{"-passes=" + pipelineText(specimen.treatment.sequence)} + specimen.treatment.options;
        return QJsonObject{{"ir", QString::fromUtf8(specimen.program.ir)},
                           {"origin", specimen.program.origin},
                           {"args", QJsonArray::fromStringList(arguments)}};
    };
    return arrayOf(m_sources, [&](const Source& source) {
        return QJsonObject{{"name", source.name},
                           {"gain", source.gain},
                           {"cost", source.cost},
                           {"queue", arrayOf(source.queue, saveSpecimen)}};
    });
}

void GuidedStrategy::restore(const QJsonValue& saved) {
    for (const QJsonValue entry : saved.toArray()) {
        Source& source = sourceNamed(entry["name"].toString());
        source.gain = std::max(0.0, entry["gain"].toDouble());
        source.cost = std::max(0.0, entry["cost"].toDouble());
        for (const QJsonValue queued : entry["queue"].toArray())
            if (const auto treatment = m_repertoire.adopt(queued["args"].toVariant().toStringList()))
                source.queue.push_back(
                    {{queued["ir"].toString().toUtf8(), queued["origin"].toString()}, *treatment});
    }
    // The focus may have changed.
    std::erase_if(m_sources, [](const Source& source) { return !source.pass && source.queue.empty(); });
}

} // namespace culprit
