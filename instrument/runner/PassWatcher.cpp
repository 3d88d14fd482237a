#include "instrument/runner/PassWatcher.h"

#include "instrument/runner/Checkpoint.h"
#include "instrument/runner/Confinement.h"
#include "instrument/runner/EditLog.h"
#include "instrument/runner/Recorder.h"

#include <llvm/Analysis/LazyCallGraph.h>
#include <llvm/Analysis/LoopInfo.h>
#include <llvm/IR/Verifier.h>
#include <llvm/Passes/PassBuilder.h>
#include <llvm/Support/Signals.h>

namespace culprit::runner {
namespace {

template <typename Unit>
const Unit* unitAs(const llvm::Any& unit) {
    const auto* pointer = llvm::any_cast<const Unit*>(&unit);
    return pointer ? *pointer : nullptr;
}

const llvm::Function* functionOf(const llvm::Any& unit) {
    const auto* loop = unitAs<llvm::Loop>(unit);
    return loop ? loop->getHeader()->getParent() : unitAs<llvm::Function>(unit);
}

const llvm::Module* moduleOf(const llvm::Any& unit) {
    if (const auto* cycle = unitAs<llvm::LazyCallGraph::SCC>(unit))
        return cycle->begin()->getFunction().getParent();
    const llvm::Function* function = functionOf(unit);
    return function ? function->getParent() : unitAs<llvm::Module>(unit);
}

bool onlyRunsOtherPasses(llvm::StringRef className) {
    const llvm::StringRef name = className.substr(0, className.find('<'));
    return name.ends_with("PassManager") || name.ends_with("PassAdaptor") || name.ends_with("RepeatedPass") ||
           name == "ModuleInlinerWrapperPass" || name == "CoroConditionalWrapper";
}

/// What `opt` adds after the user's pipeline.
bool isEpilogue(llvm::StringRef className) {
    return className == "VerifierPass" || className == "PrintModulePass";
}

void store(protocol::Name& target, llvm::StringRef name) {
    *std::copy_n(name.begin(), std::min(name.size(), target.size() - 1), target.data()) = '\0';
}

bool matches(const protocol::Name& wanted, const protocol::Name& actual) {
    return wanted[0] == '\0' || llvm::StringRef(wanted.data()) == actual.data();
}

std::string complaintAbout(const llvm::Module& module) {
    std::string complaint;
    llvm::raw_string_ostream stream(complaint);
    llvm::verifyModule(module, &stream);
    return complaint;
}

/// What the verifier says about the unit that a pass was given.
std::string complaintAbout(const llvm::Function* function, const llvm::Any* unit) {
    std::string complaint;
    llvm::raw_string_ostream stream(complaint);
    if (function) {
        llvm::verifyFunction(*function, &stream);
    } else if (const auto* cycle = unit ? unitAs<llvm::LazyCallGraph::SCC>(*unit) : nullptr) {
        for (const llvm::LazyCallGraph::Node& node : *cycle)
            if (!node.getFunction().isDeclaration())
                llvm::verifyFunction(node.getFunction(), &stream);
    } else if (const auto* module = unit ? unitAs<llvm::Module>(*unit) : nullptr) {
        return complaintAbout(*module);
    }
    return complaint;
}

} // namespace

PassWatcher::PassWatcher() {
    const llvm::PassBuilder builder(nullptr, {}, std::nullopt, &m_commonNames);
    m_commonNames.getPassNameForClassName("");
}

llvm::StringRef PassWatcher::nameOf(llvm::StringRef className) {
    for (llvm::PassInstrumentationCallbacks* names : {&m_commonNames, m_callbacks})
        if (const llvm::StringRef name = names->getPassNameForClassName(className); !name.empty())
            return name;
    return className;
}

void PassWatcher::attach(llvm::PassInstrumentationCallbacks& callbacks) {
    m_callbacks = &callbacks;
    if (shared.order.controls.skipsFrom != protocol::none)
        callbacks.registerShouldRunOptionalPassCallback(
            [this](llvm::StringRef name, const llvm::Any& unit) { return !isSkipped(name, unit); });
    callbacks.registerBeforeNonSkippedPassCallback(
        [this](llvm::StringRef name, const llvm::Any& unit) { before(name, unit); });
    callbacks.registerAfterPassCallback(
        [this](llvm::StringRef name, const llvm::Any& unit, const llvm::PreservedAnalyses& preserved) {
            after(name, &unit, !preserved.areAllPreserved());
        });
    callbacks.registerAfterPassInvalidatedCallback(
        [this](llvm::StringRef name, const llvm::PreservedAnalyses&) { after(name, nullptr, true); });
}

bool PassWatcher::isSkipped(llvm::StringRef className, const llvm::Any& unit) {
    const RecordingPause pause;
    const llvm::Function* function = functionOf(unit);
    protocol::Name name;
    store(name, function ? function->getName() : "");
    return shared.progress.invocations >= shared.order.controls.skipsFrom &&
           nameOf(className) == shared.order.scopePass.data() && matches(shared.order.scopeFunction, name);
}

void PassWatcher::start(const llvm::Module& module) {
    const protocol::Controls& controls = shared.order.controls;
    shared.progress.started = true;
    m_module = &module;
    // The recorder already has the stack, and LLVM's own trace is slow.
    llvm::sys::unregisterHandlers();
    if (controls.trace)
        startEditLog(module);
    if (controls.isolated || controls.avoidedBranch != protocol::none ||
        controls.seededFault != protocol::none)
        isolate();
}

void PassWatcher::before(llvm::StringRef className, const llvm::Any& unit) {
    const protocol::Controls& controls = shared.order.controls;
    protocol::Progress& progress = shared.progress;
    {
        const RecordingPause pause;
        const llvm::Module* module = moduleOf(unit);
        if (!module)
            return;
        if (!progress.started)
            start(*module);
        if (onlyRunsOtherPasses(className))
            return;
        m_inScope = false;
        if (!isEpilogue(className)) {
            const std::uint32_t invocation = progress.invocations++;
            m_function = functionOf(unit);
            store(progress.pass, nameOf(className));
            store(progress.function, m_function ? m_function->getName() : "");
            m_inScope =
                matches(shared.order.scopePass, progress.pass) &&
                matches(shared.order.scopeFunction, progress.function) &&
                (controls.scopeInvocation == protocol::none || controls.scopeInvocation == invocation);
            if (controls.checkpoints.includes(protocol::Checkpoints::Kind::Invocation, invocation))
                writeCheckpoint(*module, invocation);
        }
    }
    // The stretch lasts until the next pass, so that it covers the checks a pass manager makes in between.
    beginStretch(m_inScope);
}

void PassWatcher::after(llvm::StringRef className, const llvm::Any* unit, bool changed) {
    if (onlyRunsOtherPasses(className) || isEpilogue(className))
        return;
    if (m_inScope && shared.order.controls.stopAtEdit != protocol::none) {
        blameGuiltyEdits();
        endRun(protocol::Ending::StoppedAtEdit);
    }
    const bool wholeModule = m_inScope && shared.order.controls.verifiesModule;
    if (!changed && !wholeModule)
        return;
    const RecordingPause pause;
    const std::string complaint = wholeModule ? complaintAbout(*m_module) : complaintAbout(m_function, unit);
    if (!complaint.empty()) {
        llvm::errs() << protocol::complaintHeading << complaint;
        blameInstructionsIn(complaint);
        endRun(protocol::Ending::InvalidIr);
    }
}

} // namespace culprit::runner
