// Request: "program" (IR text), and optionally
//   "function"  edit only this function and the globals it uses
//   "after"     the "edit" of earlier variants, to be made first and in order
//   "mutators"  use only these
//   "seed"      fixes the order of the edits
//   "first"     the position in that order to start from
//   "count"     how many variants to return; without it, the reply describes the program instead
// Reply: "variants" ("program", "description", "mutator", "edit", "instructions") and, unless the edits ran
// out, the position to go on from as "next". Or: the printed "program", "instructions" and "mutators".
#include "helper/Commands.h"
#include "helper/mutate/EditOrder.h"
#include "helper/mutate/StableText.h"

#include <llvm/IR/Verifier.h>
#include <llvm/Transforms/Utils/Cloning.h>

#include <unordered_set>

namespace culprit::helper {

namespace {

constexpr StringLiteral programKey = "program";

template <typename Item>
std::vector<Item> listIn(const json::Object& request, StringRef key) {
    std::vector<Item> items;
    json::Path::Root root(key);
    if (const json::Value* list = request.get(key); list && !json::fromJSON(*list, items, root))
        throw std::runtime_error(toString(root.getError()));
    return items;
}

std::string textOf(const Module& module) {
    return withNumbers(printed(module));
}

/// The edit's description, or nothing if it did not work out.
Message applyEdit(Module& module, StringRef focus, const EditId& id) {
    Edits edits(id.choice);
    Sites(module, focus).offer(mutators()[id.mutator], id.site, edits);
    return edits.apply();
}

std::unique_ptr<Module> startingModule(const json::Object& request, StringRef focus, LLVMContext& context) {
    auto module = parseModule(request, programKey, context);
    module->setModuleIdentifier("");
    if (module->getSourceFileName() == programKey)
        module->setSourceFileName("");
    pinNumbers(*module);

    // Edits are counted and made on copies throughout, because copying reorders the uses of a value.
    module = CloneModule(*module);
    for (const auto& edit : listIn<std::vector<std::uint64_t>>(request, "after")) {
        if (edit.size() != 3 || edit[0] >= mutators().size() ||
            applyEdit(*module, focus, {edit[0], edit[1], edit[2]}).empty())
            throw std::runtime_error("\"after\" holds an edit that does not apply");
        module = CloneModule(*module);
    }
    return module;
}

json::Object overview(Module& module) {
    json::Array table;
    for (const Mutator& mutator : mutators())
        table.push_back(json::Object{{"name", mutator.name},
                                     {"shrinking", mutator.effect == Effect::Shrinking},
                                     {"structural", mutator.effect == Effect::Structural}});
    return json::Object{{programKey, textOf(module)},
                        {"instructions", module.getInstructionCount()},
                        {"mutators", std::move(table)}};
}

} // namespace

json::Object mutate(const json::Object& request) {
    LLVMContext context;
    const StringRef focus = request.getString("function").value_or("");
    const auto module = startingModule(request, focus, context);
    const Sites sites(*module, focus);
    const auto count = request.getInteger("count");
    if (!count)
        return overview(*module);

    EditOrder order(sites, listIn<std::string>(request, "mutators"), request.getInteger("seed").value_or(0));
    const std::int64_t first = request.getInteger("first").value_or(0);
    std::unordered_set<std::string> seen{textOf(*module)};
    json::Array variants;
    std::int64_t position = 0;
    while (std::cmp_less(variants.size(), *count)) {
        const auto edit = order.next();
        if (!edit)
            return json::Object{{"variants", std::move(variants)}};
        if (position++ < first)
            continue;
        const auto copy = CloneModule(*module);
        const Message description = applyEdit(*copy, focus, *edit);
        if (description.empty() || verifyModule(*copy))
            continue;
        if (const auto [text, isNew] = seen.insert(textOf(*copy)); isNew)
            variants.push_back(json::Object{{programKey, *text},
                                            {"description", description},
                                            {"mutator", mutators()[edit->mutator].name},
                                            {"edit", json::Array{edit->mutator, edit->site, edit->choice}},
                                            {"instructions", copy->getInstructionCount()}});
    }
    return json::Object{{"variants", std::move(variants)}, {"next", position}};
}

} // namespace culprit::helper
