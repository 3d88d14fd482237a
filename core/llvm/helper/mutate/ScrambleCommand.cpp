// Request: "program" (IR text), "seed", "edits" (how many to make in each variant), and optionally "first",
// a mutator to apply before all those. Reply: the "programs", which are valid IR.
#include "core/llvm/helper/Commands.h"
#include "core/llvm/helper/mutate/Sites.h"
#include "core/support/Random.h"

#include <llvm/IR/Verifier.h>
#include <llvm/Transforms/Utils/Cloning.h>

namespace culprit::helper {

using namespace llvm;

namespace {

/// Each mutator as often as it should be drawn.
std::vector<const Mutator*> weightedMutators() {
    constexpr std::size_t boldWeight = 3;
    std::vector<const Mutator*> all;
    // Code for one target is no fair input for another.
    for (const Mutator& mutator : mutators())
        if (mutator.name != "target")
            all.push_back(&mutator);
    for (const Mutator& mutator : boldMutators())
        all.insert(all.end(), boldWeight, &mutator);
    return all;
}

/// An edited copy, or null if the mutator found no site or left invalid IR.
std::unique_ptr<Module> edited(const Module& module, const Sites& sites, const Mutator& mutator,
                               Random& random) {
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

std::string variantOf(Module& module, std::int64_t edits, Random& random) {
    static const std::vector<const Mutator*> choices = weightedMutators();
    constexpr std::int64_t attemptsPerEdit = 6;
    std::unique_ptr<Module> variant;
    Sites sites(module, "");
    for (std::int64_t attempts = edits * attemptsPerEdit; edits > 0 && attempts > 0; --attempts)
        if (auto next = edited(variant ? *variant : module, sites, *random.pick(choices), random)) {
            variant = std::move(next);
            sites = Sites(*variant, "");
            --edits;
        }
    return json::fixUTF8(printed(variant ? *variant : module));
}

} // namespace

json::Object scramble(const json::Object& request) {
    LLVMContext context;
    auto module = parseModule(request, "program", context);
    module->setModuleIdentifier("");
    module->setSourceFileName("");
    Random random(request.getInteger("seed").value_or(0));
    for (const Mutator& mutator : boldMutators())
        if (request.getString("first") == mutator.name)
            if (auto changed = edited(*module, Sites(*module, ""), mutator, random))
                module = std::move(changed);
    json::Array programs;
    if (const json::Array* counts = request.getArray("edits"))
        for (const json::Value& edits : *counts)
            programs.push_back(variantOf(*module, edits.getAsInteger().value_or(0), random));
    return json::Object{{"programs", std::move(programs)}};
}

} // namespace culprit::helper
