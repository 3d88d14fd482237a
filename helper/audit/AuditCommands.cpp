#include "helper/CommandError.h"
#include "helper/Commands.h"
#include "helper/ModuleText.h"
#include "helper/audit/Perturbations.h"
#include "helper/audit/Places.h"
#include "helper/audit/Watches.h"
#include "helper/execute/CodeGenerator.h"
#include "helper/execute/Instrumenting.h"
#include "helper/execute/SharedMemory.h"

namespace culprit::helper {

using namespace auditing;

namespace {

/// The circumstances of one run.
struct Setting {
    Variation::Name variation = Variation::Plain;
    std::optional<unsigned> layout;
};

class Audit {
public:
    explicit Audit(const json::Object& request)
        : m_request(request), m_module(parseModule(request, "ir", m_context)),
          m_way(static_cast<unsigned>(request.getInteger("way").value_or(0))) {
        CodeGenerator::instance().adopt(*m_module);
    }

    json::Object perform(StringRef check) {
        const Setting moved{m_way == 0 ? Variation::Displaced : Variation::Plain, m_way};
        if (check == "lines")
            return watchAlone(nullptr);
        if (check == "layout")
            return reply(run({moved}));
        if (check == "types")
            return watchAlone(watchTypes);
        if (check == "restrict") {
            promoteVariables(*m_module);
            return watchAlone(watchRestrictedPointers);
        }
        if (check == "poison") {
            watchPoison(*m_module, m_places);
            return reply(run({Setting()}));
        }
        if (check == "addresses")
            return compare(watchAddresses, {}, moved);
        if (check == "uninitialized")
            return compare(watchUses, {Variation::AllZeros}, {Variation::AllOnes});
        return perturb(SiteChange::named(perturbations(), check));
    }

private:
    using Watch = void (*)(Module&);

    json::Object watchAlone(Watch watch) {
        m_places.track(*m_module);
        if (watch)
            watch(*m_module);
        return reply(run({Setting()}));
    }

    /// If it changes only some sites, it accuses the first run of the last.
    json::Object perturb(const SiteChange& change) {
        std::vector<Instruction*> sites = change.sitesIn(*m_module);
        const std::size_t count = sites.size();
        sites.resize(std::min<std::size_t>(count, m_request.getInteger("end").value_or(count)));
        if (sites.empty())
            return json::Object{{"sites", count}};
        if (m_request.get("end")) {
            m_places.track(*m_module);
            IRBuilder<> builder(sites.back());
            callHook(builder, accuse, {});
        }
        for (Instruction* site : sites)
            change.apply(*site, m_way);
        json::Object result = reply(run({Setting()}));
        result["sites"] = count;
        return result;
    }

    /// Accuses the first event that differs between the settings, unless chance alone makes one differ.
    json::Object compare(Watch watch, const Setting& first, const Setting& second) {
        m_places.track(*m_module);
        watch(*m_module);
        std::vector<RunResult> results = run({first, second});
        const std::optional<std::uint64_t> block = firstDifferingBlock();
        json::Object result = reply(results);
        if (!block)
            return result;
        if (*block != 0)
            run({first, second}, *block);
        const auto& events = m_journals[0]->events;
        const auto event = std::ranges::mismatch(events, m_journals[1]->events, {}, &Journal::Event::value,
                                                 &Journal::Event::value);
        const PlaceId place = event.in1 == events.end() ? 0 : event.in1->place;
        run({first, first});
        if (firstDifferingBlock().value_or(UINT64_MAX) <= *block)
            throw CommandError(culprit::Message::tr("the program differs from run to run"));
        result["accuses"] = true;
        result["accused"] = m_places.describe(place);
        return result;
    }

    [[nodiscard]] std::optional<std::uint64_t> firstDifferingBlock() const {
        const auto& hashes = m_journals[0]->hashes;
        const auto* hash = std::ranges::mismatch(hashes, m_journals[1]->hashes).in1;
        const std::uint64_t block = hash - hashes.begin();
        return hash == hashes.end() || block >= m_cutOffBlock ? std::nullopt : std::optional(block);
    }

    std::vector<RunResult> run(const std::vector<Setting>& settings, std::uint64_t keptBlock = 0) {
        m_journals.clear();
        while (m_journals.size() < settings.size()) {
            if (!m_journals.emplace_back(mapShared<Journal>()))
                throw std::bad_alloc();
            m_journals.back()->keptBlock = keptBlock;
        }
        const auto prepare = [&](std::size_t index) {
            m_journals[index]->open();
            if (const auto way = settings[index].layout)
                changeLayout(*m_module, *way);
            return CodeGenerator::instance().compile(*m_module, settings[index].variation);
        };
        std::vector<RunResult> results = runConfined(settings.size(), prepare, m_request);
        m_cutOffBlock = UINT64_MAX;
        for (const auto [result, journal] : zip(results, m_journals))
            if (result.ending != "exited" && result.ending != "signalled")
                m_cutOffBlock = std::min(m_cutOffBlock, journal->eventCount / Journal::eventsInBlock);
        return results;
    }

    [[nodiscard]] json::Object reply(const std::vector<RunResult>& results) const {
        const Journal& journal = *m_journals.front();
        return json::Object{{"runs", results},
                            {"last", m_places.describe(journal.place)},
                            {"events", journal.eventCount},
                            {"accuses", journal.hasAccused},
                            {"accused", m_places.describe(journal.accused)},
                            {"reached", m_places.shareReached(journal)}};
    }

    const json::Object& m_request;
    LLVMContext m_context;
    std::unique_ptr<Module> m_module;
    unsigned m_way;
    Places m_places;
    std::vector<Shared<Journal>> m_journals;
    /// Where a limit ended a run, so that its events stop for no reason of its own.
    std::uint64_t m_cutOffBlock = UINT64_MAX;
};

} // namespace

// Request: {"ir", "check", "cpuMicroseconds"}, and for some checks a "way" and the "end" of the sites to
// change. Reply: the "runs", the "last" place that ran, the share of the code "reached", the number of
// "events", whether it "accuses" the program, and the place "accused"; for a perturbation also the number of
// "sites".
json::Object audit(const json::Object& request) {
    return Audit(request).perform(request.getString("check").value_or(""));
}

// Request: {"ir", "restraint", "end"?}. Reply: the number of "sites", the "ir" with those before "end"
// changed, and the "last" of them.
json::Object restrain(const json::Object& request) {
    LLVMContext context;
    const auto module = parseModule(request, "ir", context);
    const SiteChange& change = SiteChange::named(restraints(), request.getString("restraint").value_or(""));
    std::vector<Instruction*> sites = change.sitesIn(*module);
    json::Object reply{{"sites", sites.size()}};
    sites.resize(std::min<std::size_t>(sites.size(), request.getInteger("end").value_or(sites.size())));
    if (sites.empty())
        return reply;
    reply["last"] = describePlace(*sites.back());
    for (Instruction* site : sites)
        change.apply(*site, 0);
    reply["ir"] = json::fixUTF8(printed(*module));
    return reply;
}

} // namespace culprit::helper
