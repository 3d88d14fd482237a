// Request: "parts" (IR texts for one target), "seed", "edits" (for each variant, how many to make at most in
// each part), and optionally "first", a mutator to apply before those. Reply: the "programs", each of which
// is valid IR that holds a variant of every part.
#include "core/support/Random.h"
#include "helper/Commands.h"
#include "helper/mutate/Sites.h"

#include <llvm/IR/DiagnosticInfo.h>
#include <llvm/IR/Verifier.h>
#include <llvm/Linker/Linker.h>
#include <llvm/Transforms/Utils/Cloning.h>

namespace culprit::helper {

namespace {

/// Each mutator as often as it should be drawn.
std::vector<const Mutator*> weightedMutators() {
    // Types and constants that a transform's author did not think of pay best. Code for one target is no fair
    // input for another.
    const StringMap<std::size_t> weights{{"odd-type", 9},      {"vectors", 9},          {"scalar-type", 5},
                                         {"vector-length", 4}, {"special-constant", 5}, {"poison", 2},
                                         {"target", 0}};
    std::vector<const Mutator*> all;
    for (const auto& [table, usual] : {std::pair(mutators(), 1U), std::pair(boldMutators(), 4U)})
        for (const Mutator& mutator : table)
            all.insert(all.end(), weights.contains(mutator.name) ? weights.at(mutator.name) : usual,
                       &mutator);
    return all;
}

/// An edited copy, or null if the mutator found no site or left invalid IR.
std::unique_ptr<Module> edited(Module& module, const Mutator& mutator, Random& random) {
    const Sites sites(module, "");
    constexpr std::size_t sitesTried = 8;
    const std::size_t count = sites.count(mutator);
    for (std::size_t attempt = 0; attempt < std::min(2 * count, sitesTried); ++attempt) {
        const std::size_t site = random.below(count);
        Edits offered;
        sites.offer(mutator, site, offered);
        if (offered.count() == 0)
            continue;
        auto copy = CloneModule(module);
        Edits chosen(random.below(offered.count()));
        Sites(*copy, "").offer(mutator, site, chosen);
        return chosen.apply().empty() || verifyModule(*copy) ? nullptr : std::move(copy);
    }
    return nullptr;
}

std::unique_ptr<Module> variantOf(const Module& module, StringRef first, std::int64_t edits, Random& random) {
    static const std::vector<const Mutator*> choices = weightedMutators();
    constexpr std::int64_t attemptsPerEdit = 6;
    std::unique_ptr<Module> variant = CloneModule(module);
    const auto apply = [&](const Mutator& mutator) {
        auto next = edited(*variant, mutator, random);
        if (next)
            variant.swap(next);
        return next != nullptr;
    };
    for (const Mutator& mutator : boldMutators())
        if (mutator.name == first)
            apply(mutator);
    for (std::int64_t attempts = edits * attemptsPerEdit; edits > 0 && attempts > 0; --attempts)
        edits -= apply(*random.pick(choices)) ? 1 : 0;
    return variant;
}

/// Adds the part under names of its own, on the whole's target. False if the two do not fit together.
bool join(Module& whole, std::unique_ptr<Module> part) {
    part->setDataLayout(whole.getDataLayout());
    part->setTargetTriple(whole.getTargetTriple());
    for (GlobalValue& global : part->global_values()) {
        const GlobalValue* namesake = whole.getNamedValue(global.getName());
        if (!namesake || global.getName().starts_with("llvm.") ||
            (global.isDeclaration() && namesake->isDeclaration() &&
             global.getValueType() == namesake->getValueType()))
            continue;
        const std::string name = global.getName().str();
        for (unsigned number = 2; whole.getNamedValue(global.getName()); ++number)
            global.setName(name + "." + Twine(number));
    }
    return !Linker::linkModules(whole, std::move(part));
}

} // namespace

json::Object scramble(const json::Object& request) {
    LLVMContext context;
    // Without a handler, a conflict between parts would end the process.
    context.setDiagnosticHandlerCallBack([](const DiagnosticInfo*, void*) {});
    const json::Array* texts = request.getArray("parts");
    const json::Array* counts = request.getArray("edits");
    if (!texts || texts->empty() || !counts)
        throw std::runtime_error("the request lacks parts or edits");
    std::vector<std::unique_ptr<Module>> parts;
    for (const json::Value& text : *texts)
        parts.push_back(parseModule(json::Object{{"part", text}}, "part", context));

    Random random(request.getInteger("seed").value_or(0));
    json::Array programs;
    for (const json::Value& count : *counts) {
        const std::int64_t most = count.getAsInteger().value_or(0);
        const auto vary = [&](const Module& part) {
            const auto edits = static_cast<std::int64_t>(most > 0 ? 1 + random.below(most) : 0);
            return variantOf(part, request.getString("first").value_or(""), edits, random);
        };
        const auto whole = vary(*parts.front());
        whole->setModuleIdentifier("");
        whole->setSourceFileName("");
        if (all_of(drop_begin(parts), [&](const auto& part) { return join(*whole, vary(*part)); }) &&
            !verifyModule(*whole))
            programs.push_back(json::fixUTF8(printed(*whole)));
    }
    return json::Object{{"programs", std::move(programs)}};
}

} // namespace culprit::helper
