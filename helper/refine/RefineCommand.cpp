// Request: {"before", "after", "quick"?, "hint"?, "all"?, "only"?}. Without "all", the first wrong function
// ends the check. With "only", a subject such as "@f", nothing else is compared. Reply: {"verdict"} with
// either "reason", or "subject", "inputs", "expected", "actual", "hint" and, if the inputs or what is
// expected involve undef, "usesUndef". "functions" lists the same for each function that was compared.
#include "helper/Commands.h"
#include "helper/ModuleText.h"
#include "helper/refine/Conventions.h"
#include "helper/refine/CounterexampleSearch.h"
#include "helper/refine/FalseAlarms.h"
#include "helper/refine/UnknownConstructs.h"
#include "interpreter/Describe.h"

namespace culprit::helper {

using namespace refinement;

namespace {

struct Hint {
    std::string function;
    FailingInput failing;
};

std::optional<Hint> readHint(const json::Object& request) {
    const json::Value* value = request.get("hint");
    if (!value || value->getAsNull())
        return std::nullopt;
    Hint hint;
    json::Path::Root root;
    json::ObjectMapper mapper(*value, root);
    if (!mapper || !mapper.map("function", hint.function) || !mapper.map("input", hint.failing.input) ||
        !mapper.map("steps", hint.failing.steps))
        throw std::runtime_error("the hint is not one that the refinement check gave");
    return hint;
}

/// The budget is shared, but each function gets enough to be worth running.
SearchBudget budgetFor(bool quick, std::size_t functionCount) {
    if (quick)
        return {.work = std::max<std::uint64_t>(16'000 / functionCount, 2'000),
                .patience = 300'000 / functionCount + 10'000,
                .simplifies = false};
    return {.work = std::max<std::uint64_t>(8'000'000 / functionCount / functionCount, 50'000),
            .patience = std::max<std::uint64_t>(10'000'000 / functionCount, 400'000),
            .simplifies = true};
}

unsigned vscaleFor(const Function& function) {
    constexpr unsigned preferred = 2;
    const Attribute range = function.getFnAttribute(Attribute::VScaleRange);
    if (!range.isValid())
        return preferred;
    return std::max(range.getVScaleRangeMin(),
                    std::min(preferred, range.getVScaleRangeMax().value_or(preferred)));
}

class FunctionChecker {
public:
    explicit FunctionChecker(ModulePair modules) : m_modules(modules) {}

    CheckResult check(FunctionPair functions, SearchBudget budget, const FailingInput* failing) {
        CheckResult result = run(functions, budget, failing, false);
        if (result.counterexample || !result.undecided.empty())
            return result;
        if (auto broken = brokenConvention(functions))
            return {.counterexample = Counterexample{.difference = std::move(*broken)}};
        if (any_of(m_modules.source.global_values(), [](const GlobalValue& global) {
                return global.hasExternalWeakLinkage() && !global.use_empty();
            }))
            if (CheckResult second = run(functions, budget, failing, true); second.counterexample) {
                Message& inputs = second.counterexample->inputs;
                inputs =
                    Message::join(Message::tr("%1, %2"), {inputs, Message::tr("extern_weak symbols = null")});
                return second;
            }
        return result;
    }

private:
    CheckResult run(FunctionPair functions, SearchBudget budget, const FailingInput* failing,
                    bool omitsWeakSymbols) {
        if (const Message reason = obstacle(m_modules, functions); !reason.empty())
            return {.undecided = reason.arg(nameOf(*functions.source))};
        try {
            const auto prepare = [&](Role role) -> PreparedModule& {
                const unsigned vscale = vscaleFor(*functions.source);
                PreparedModule& prepared = m_prepared
                                               .try_emplace({role, vscale, omitsWeakSymbols}, m_modules, role,
                                                            vscale, omitsWeakSymbols)
                                               .first->second;
                prepared.forgetEntered();
                return prepared;
            };
            const ComparedFunctions compared{*functions.source, *functions.target, prepare(Role::Source),
                                             prepare(Role::Target)};
            CheckResult result = findCounterexample(compared, budget, failing);
            const Message doubt = result.counterexample ? doubtAbout(compared) : Message();
            return doubt.empty() ? std::move(result) : CheckResult{.undecided = doubt};
        } catch (const Halt&) {
            return {.undecided = Message::tr("%1 has more global data than the check has room for")
                                     .arg(nameOf(*functions.source))};
        }
    }

    /// Why a counterexample may not be one, or nothing.
    static Message doubtAbout(const ComparedFunctions& compared) {
        const std::string name = nameOf(compared.source);
        for (const PreparedModule* prepared : {&compared.sourceModule, &compared.targetModule})
            for (const Function* function : prepared->entered())
                if (const Message construct = unknownConstructIn(*function); !construct.empty())
                    return Message::tr("%1 uses %2, which the check does not model").arg(name, construct);
        const Message change = knownFalseAlarm({&compared.source, &compared.target});
        return change.empty() ? change : change.arg(name);
    }

    ModulePair m_modules;
    std::map<std::tuple<Role, unsigned, bool>, PreparedModule> m_prepared;
};

json::Object report(const std::string& name, const CheckResult& result) {
    if (const auto& found = result.counterexample) {
        json::Object reply{{"verdict", "wrong"},
                           {"subject", name},
                           {"inputs", found->inputs},
                           {"expected", found->difference.expected},
                           {"actual", found->difference.actual},
                           {"hint", json::Object{{"function", name},
                                                 {"input", found->failing.input},
                                                 {"steps", found->failing.steps}}}};
        if (found->hasUndefInput || found->difference.expectsUndef)
            reply["usesUndef"] = true;
        return reply;
    }
    if (!result.undecided.empty())
        return json::Object{{"verdict", "unsupported"}, {"subject", name}, {"reason", result.undecided}};
    return json::Object{{"verdict", "no-counterexample"}, {"subject", name}};
}

} // namespace

json::Object refine(const json::Object& request) {
    // Separate contexts keep the names of the modules' types apart.
    LLVMContext sourceContext, targetContext;
    const auto source = parseModule(request, "before", sourceContext);
    const auto target = parseModule(request, "after", targetContext);
    const bool quick = request.getBoolean("quick").value_or(false);
    const std::optional<Hint> hint = readHint(request);
    const auto nameIn = [](const FunctionPair& pair) { return json::fixUTF8(nameOf(*pair.source)); };
    const auto isHinted = [&](const FunctionPair& pair) { return hint && hint->function == nameIn(pair); };

    std::vector<FunctionPair> pairs = functionsToCompare({*source, *target});
    if (const auto only = request.getString("only"))
        std::erase_if(pairs, [&](const FunctionPair& pair) { return nameIn(pair) != *only; });
    if (const auto hinted = find_if(pairs, isHinted); hinted != pairs.end())
        std::rotate(pairs.begin(), hinted, hinted + 1);
    FunctionChecker checker({*source, *target});
    const bool checksAll = request.getBoolean("all").value_or(false);
    std::vector<CheckResult> results;
    const auto isWrong = [](const CheckResult& result) { return result.counterexample.has_value(); };
    SearchBudget budget = budgetFor(quick, std::max<std::size_t>(pairs.size(), 1));
    budget.triesUndef = hint && hint->failing.input.allowsUndef;
    for (const FunctionPair& pair : pairs)
        if (checksAll || none_of(results, isWrong))
            results.push_back(checker.check(pair, budget, isHinted(pair) ? &hint->failing : nullptr));
    // LLVM is often careless about undef, so it is the last resort: it must not stand in for a bug that is
    // being followed, nor for what makes a whole program go wrong.
    if (!quick && !hint && !source->getFunction("main")) {
        budget = {
            .work = budget.work / 8, .patience = budget.work / 8, .simplifies = true, .triesUndef = true};
        for (const auto& [pair, result] : zip(pairs, results))
            if (!isWrong(result) && result.undecided.empty() && (checksAll || none_of(results, isWrong)))
                if (CheckResult second = checker.check(pair, budget, nullptr); isWrong(second))
                    result = std::move(second);
    }

    json::Array functions;
    for (const auto& [pair, result] : zip(pairs, results))
        functions.push_back(report(nameIn(pair), result));
    auto decisive = find_if(results, isWrong);
    if (decisive == results.end())
        decisive = find_if(results, [](const CheckResult& result) { return !result.undecided.empty(); });
    json::Object reply = decisive == results.end() ? json::Object{{"verdict", "no-counterexample"}}
                                                   : *functions[decisive - results.begin()].getAsObject();
    reply["functions"] = std::move(functions);
    return reply;
}

} // namespace culprit::helper
