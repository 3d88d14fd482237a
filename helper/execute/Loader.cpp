#include "helper/execute/Loader.h"

#include "compat/Jit.h"
#include "helper/CommandError.h"

#include <llvm/ExecutionEngine/Orc/ExecutionUtils.h>

#include <unistd.h>

namespace culprit::helper {
namespace {

/// Tables of function pointers by priority.
using FunctionTables = std::multimap<unsigned, orc::ExecutorAddrRange>;

/// Does what the C runtime's start files would.
class StartFiles : public orc::ObjectLinkingLayer::Plugin {
public:
    void modifyPassConfig(orc::MaterializationResponsibility&, jitlink::LinkGraph&,
                          jitlink::PassConfiguration& passes) override {
        passes.PrePrunePasses.emplace_back([](jitlink::LinkGraph& graph) {
            defineHandle(graph);
            keepTables(graph);
            return Error::success();
        });
        passes.PostFixupPasses.emplace_back([this](jitlink::LinkGraph& graph) {
            m_constructors = findTables(graph, constructorSection);
            m_destructors = findTables(graph, destructorSection);
            return Error::success();
        });
    }

    Error notifyFailed(orc::MaterializationResponsibility&) override { return Error::success(); }
    Error notifyRemovingResources(orc::JITDylib&, orc::ResourceKey) override { return Error::success(); }
    void notifyTransferringResources(orc::JITDylib&, orc::ResourceKey, orc::ResourceKey) override {}

    void initialize() const {
        forEachFunction(m_destructors, [](Function destructor) { std::atexit(destructor); });
        forEachFunction(m_constructors, [](Function constructor) { constructor(); });
    }

private:
    using Function = void (*)();
    static constexpr StringLiteral constructorSection = ".init_array";
    static constexpr StringLiteral destructorSection = ".fini_array";

    static void defineHandle(jitlink::LinkGraph& graph) {
        const auto symbols = graph.external_symbols();
        const auto handle =
            find_if(symbols, [](const auto* symbol) { return versions::nameOf(*symbol) == "__dso_handle"; });
        if (handle == symbols.end())
            return;
        jitlink::Section& section = graph.createSection(".culprit.handle", orc::MemProt::Read);
        jitlink::Block& block = graph.createZeroFillBlock(section, sizeof(void*), {}, alignof(void*), 0);
        graph.makeDefined(**handle, block, 0, 0, jitlink::Linkage::Strong, jitlink::Scope::Local, true);
    }

    static void keepTables(jitlink::LinkGraph& graph) {
        for (jitlink::Section& section : graph.sections())
            if (section.getName().starts_with(constructorSection) ||
                section.getName().starts_with(destructorSection))
                for (jitlink::Block* block : section.blocks())
                    graph.addAnonymousSymbol(*block, 0, block->getSize(), false, true);
    }

    static FunctionTables findTables(jitlink::LinkGraph& graph, StringRef kind) {
        FunctionTables tables;
        for (jitlink::Section& section : graph.sections()) {
            StringRef suffix = section.getName();
            if (!suffix.consume_front(kind))
                continue;
            unsigned priority = 65535;
            if (suffix.consume_front("."))
                suffix.getAsInteger(10, priority);
            std::vector<jitlink::Block*> blocks(section.blocks().begin(), section.blocks().end());
            std::ranges::sort(blocks, {}, [](const auto* block) { return block->getAddress().getValue(); });
            for (const jitlink::Block* block : blocks)
                tables.emplace(priority, block->getRange());
        }
        return tables;
    }

    static void forEachFunction(const FunctionTables& tables, void (*visit)(Function)) {
        for (const auto& [priority, table] : tables)
            std::for_each(table.Start.toPtr<Function*>(), table.End.toPtr<Function*>(), visit);
    }

    FunctionTables m_constructors;
    FunctionTables m_destructors;
};

class Jit {
public:
    Jit(std::unique_ptr<MemoryBuffer> object, const StringMap<void*>& substitutes) {
        m_session.setErrorReporter([](Error error) { errs() << llvm::toString(std::move(error)) << '\n'; });
        m_linker.addPlugin(orThrow(versions::frameRegistration(m_session)));
        m_linker.addPlugin(m_startFiles);
        orc::JITDylib& program = m_session.createBareJITDylib("program");
        program.addToLinkOrder(libraries(substitutes));
        orThrow(m_linker.add(program, std::move(object)));
        const orc::JITDylibSearchOrder order{{&program, orc::JITDylibLookupFlags::MatchAllSymbols}};
        m_main = orThrow(m_session.lookup(order, m_session.intern("main"))).getAddress();
    }

    [[nodiscard]] int run() const {
        std::string name = "program";
        std::array<char*, 2> arguments{name.data(), nullptr};
        m_startFiles->initialize();
        return m_main.toPtr<int(int, char**, char**)>()(1, arguments.data(), environ);
    }

private:
    orc::JITDylib& libraries(StringMap<void*> functions) {
        // The C library has these only in its static part.
        functions["atexit"] = reinterpret_cast<void*>(&std::atexit);
        functions["at_quick_exit"] = reinterpret_cast<void*>(&std::at_quick_exit);
        orc::SymbolMap symbols;
        for (const auto& function : functions)
            symbols[m_session.intern(function.first())] = {orc::ExecutorAddr::fromPtr(function.second),
                                                           JITSymbolFlags::Exported};
        orc::JITDylib& result = m_session.createBareJITDylib("libraries");
        orThrow(result.define(orc::absoluteSymbols(std::move(symbols))));
        result.addGenerator(orThrow(orc::DynamicLibrarySearchGenerator::GetForCurrentProcess('\0')));
        return result;
    }

    orc::ExecutionSession m_session{orThrow(
        orc::SelfExecutorProcessControl::Create(nullptr, std::make_unique<orc::InPlaceTaskDispatcher>()))};
    orc::ObjectLinkingLayer m_linker{m_session};
    std::shared_ptr<StartFiles> m_startFiles = std::make_shared<StartFiles>();
    orc::ExecutorAddr m_main;
};

} // namespace

EntryPoint loadProgram(std::unique_ptr<MemoryBuffer> object, const StringMap<void*>& substitutes) {
    return [jit = std::make_shared<Jit>(std::move(object), substitutes)] { return jit->run(); };
}

} // namespace culprit::helper
