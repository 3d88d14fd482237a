#include "core/input/Sequence.h"

#include "core/input/Pipeline.h"
#include "core/input/Refusals.h"
#include "core/support/Error.h"
#include "core/support/Files.h"

#include <algorithm>

namespace culprit {
namespace {

using Path = std::vector<Adaptor>;

PassLevel innermostLevel(const Path& path) {
    return path.empty() ? PassLevel::Module : path.back().level;
}

/// The name of the level's plain adaptor.
QString levelName(PassLevel level) {
    static const std::array<QString, 4> names{"module", "cgscc", "function", "loop"};
    return names[static_cast<std::size_t>(level)];
}

QString loopAdaptorFor(const QString& pass) {
    return PassCatalog::needsMemorySsa(pass) ? "loop-mssa" : "loop";
}

/// Adds the adaptors that lead from the path's end to `level`.
Path descended(Path path, PassLevel level, int occurrence, const QString& loopAdaptor = "loop") {
    if (level == PassLevel::Loop)
        path = descended(std::move(path), PassLevel::Function, occurrence);
    if (innermostLevel(path) < level)
        path.push_back({level == PassLevel::Loop ? loopAdaptor : levelName(level), level, occurrence});
    return path;
}

struct AdaptorKind {
    /// The outermost and innermost levels at which it can be written.
    PassLevel outermost;
    PassLevel innermost;
    PassLevel holds;
};

AdaptorKind adaptorKind(const QString& name) {
    using enum PassLevel;
    if (name == "module" || name == "coro-cond")
        return {Module, Module, Module};
    if (name == "cgscc")
        return {Module, Cgscc, Cgscc};
    if (name.startsWith("devirt<"))
        return {Cgscc, Cgscc, Cgscc};
    if (withoutParameters(name) == "function")
        return {Module, Function, Function};
    if (name == "loop")
        return {Function, Loop, Loop};
    if (name == "loop-mssa")
        return {Function, Function, Loop};
    throw InputError(Message::tr("`%1` cannot hold other passes. Those that can are module, coro-cond, "
                                 "cgscc, devirt<N>, function, loop and loop-mssa.")
                         .arg(name));
}

[[noreturn]] void refuseMisplaced(const QString& name, PassLevel within) {
    throw InputError(Message::tr("`%1` cannot run inside a %2 pipeline. The first pass sets the level of the "
                                 "whole list, so wrap the inner passes, as in `function(sroa),globalopt`.")
                         .arg(name, levelName(within)));
}

PassLevel levelOfPass(const QString& name, PassLevel within, const PassCatalog& catalog) {
    if (const auto level = catalog.level(name, within))
        return *level;
    if (catalog.level(name))
        refuseMisplaced(name, within);
    const auto nearest = catalog.nearest(name);
    const Message advice = nearest ? Message::tr("Did you mean `%1`?").arg(*nearest)
                                   : Message::tr("`opt --print-passes` lists them all.");
    throw UnknownPass(Message::sentences({Message::tr("Unknown pass `%1`.").arg(name), advice}), name);
}

class Flattener {
public:
    explicit Flattener(const PassCatalog& catalog) : m_catalog(catalog) {}

    Sequence flatten(const std::vector<PipelineElement>& elements) {
        if (elements.empty())
            throw InputError(Message::tr("The pipeline holds no passes."));
        // LLVM wraps the whole list in the adaptors that its first element needs.
        const auto& [name, children] = elements.front();
        const PassLevel level =
            children.empty() ? levelOfPass(name, PassLevel::Module, m_catalog) : adaptorKind(name).outermost;
        add(elements, descended({}, level, ++m_occurrences, loopAdaptorFor(name)));
        return std::move(m_steps);
    }

private:
    void add(const std::vector<PipelineElement>& elements, const Path& path) {
        const PassLevel within = innermostLevel(path);
        for (const auto& [name, children] : elements) {
            if (children.empty()) {
                // A bare loop pass stays bare, since a written `loop(...)` also computes block frequencies.
                const PassLevel level = levelOfPass(name, within, m_catalog);
                const PassLevel wrapped = std::min(level, PassLevel::Function);
                m_steps.push_back({name, level, descended(path, wrapped, ++m_occurrences)});
                continue;
            }
            const AdaptorKind kind = adaptorKind(name);
            if (within > kind.innermost)
                refuseMisplaced(name + "(...)", within);
            Path inner = descended(path, kind.outermost, ++m_occurrences);
            inner.push_back({name, kind.holds, ++m_occurrences});
            add(children, inner);
        }
    }

    const PassCatalog& m_catalog;
    Sequence m_steps;
    int m_occurrences = 0;
};

/// A loop pass keeps its kind of adaptor: some need MemorySSA, and others abort if it is there.
QString loopAdaptorOf(const Step& step) {
    const auto adaptor = std::ranges::find(step.path, PassLevel::Loop, &Adaptor::level);
    return adaptor == step.path.end() ? "loop" : adaptor->name;
}

/// As much of a neighbour's path as the step can run in.
Path sharedPath(const Step& step, const Path& neighbour) {
    const auto misfit = std::ranges::find_if(neighbour, [&](const Adaptor& adaptor) {
        return adaptor.level > step.level || adaptor.name == "coro-cond" ||
               (adaptor.level == PassLevel::Loop && adaptor.name != loopAdaptorOf(step));
    });
    return {neighbour.begin(), misfit};
}

Path pathBetween(const Step& step, const Path& before, const Path& after) {
    const Path left = sharedPath(step, before);
    const Path right = sharedPath(step, after);
    return descended(innermostLevel(left) >= innermostLevel(right) ? left : right, step.level, 0,
                     loopAdaptorOf(step));
}

} // namespace

Sequence parseSequence(const QString& passes, const PassCatalog& catalog) {
    return Flattener(catalog).flatten(parsePipeline(passes));
}

Step insertableStep(const QString& name, const PassCatalog& catalog) {
    const PassLevel level = levelOfPass(name, PassLevel::Module, catalog);
    return {name, level, descended({}, level, 0, loopAdaptorFor(name)), true};
}

Sequence insertableSteps(const QString& listPath, const PassCatalog& catalog) {
    Sequence steps;
    for (const QString& line : QString::fromUtf8(readFile(listPath)).split('\n'))
        if (const QString name = line.trimmed(); catalog.level(name))
            steps.push_back(insertableStep(name, catalog));
    return steps;
}

void refuseGraphPasses(const Sequence& sequence) {
    for (const Step& step : sequence)
        if (step.name.startsWith("dot-") || step.name.startsWith("view-"))
            throw InputError(
                Message::tr("`%1` writes a graph to a file on every run. Leave it out.").arg(step.name));
}

QString pipelineText(const Sequence& sequence) {
    if (sequence.empty())
        return "no-op-module";
    QString text;
    Path open;
    for (auto step = sequence.begin(); step != sequence.end(); ++step) {
        const auto anchor = std::ranges::find(step, sequence.end(), false, &Step::joinsNeighbours);
        Path path = anchor == step
                        ? step->path
                        : pathBetween(*step, open, anchor == sequence.end() ? Path() : anchor->path);
        const auto [closed, opened] = std::ranges::mismatch(open, path);
        text += QString(open.end() - closed, ')');
        if (step != sequence.begin())
            text += ',';
        for (auto adaptor = opened; adaptor != path.end(); ++adaptor)
            text += adaptor->name + '(';
        text += step->name;
        open = std::move(path);
    }
    return text + QString(std::ssize(open), ')');
}

} // namespace culprit
