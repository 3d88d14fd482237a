#include "instrument/runner/EditLog.h"

#include "instrument/runner/Checkpoint.h"
#include "instrument/runner/Recorder.h"

#include <llvm/IR/InstIterator.h>
#include <llvm/IR/ModuleSlotTracker.h>

#include <csignal>
#include <cstring>
#include <deque>
#include <unistd.h>

namespace culprit::runner {
namespace {

enum class Role : std::uint8_t { None, CreatesInstruction, EditsSubject, EditsUse };

// Static, because allocating here would move LLVM's objects and could hide a bug that depends on addresses.
constinit std::array<Role, protocol::maxProbes> roles{};
constinit const llvm::Module* watchedModule = nullptr;

llvm::StringRef takeIdentifier(llvm::StringRef& mangled) {
    std::size_t length = 0;
    if (mangled.consumeInteger(10, length))
        return {};
    const llvm::StringRef identifier = mangled.take_front(length);
    mangled = mangled.substr(length);
    return identifier;
}

Role roleOf(llvm::StringRef mangled) {
    static constexpr std::array<llvm::StringRef, 7> editable{
        "Instruction", "CallBase", "PHINode", "Function", "Argument", "GlobalVariable", "GlobalValue"};
    static constexpr std::array<llvm::StringRef, 10> verbs{"set",  "add",   "and",    "copy", "insert",
                                                           "move", "erase", "remove", "drop", "swap"};
    if (!mangled.consume_front("_ZN4llvm"))
        return Role::None;
    const llvm::StringRef owner = takeIdentifier(mangled);
    if (owner == "Instruction" && mangled.starts_with("C2"))
        return Role::CreatesInstruction;
    const llvm::StringRef method = takeIdentifier(mangled);
    if (owner == "Use")
        return method == "set" || method == "swap" ? Role::EditsUse : Role::None;
    // These store bits on behalf of the mutators above.
    const bool isPlumbing = method.contains("Subclass") || method == "setDebugLoc";
    const bool mutates = llvm::any_of(verbs, [&](llvm::StringRef verb) { return method.starts_with(verb); });
    const bool isEditable = owner.ends_with("Inst") || llvm::is_contained(editable, owner);
    return isEditable && mutates && !isPlumbing ? Role::EditsSubject : Role::None;
}

protocol::Moment& editNumber(std::uint32_t number) {
    return shared.trace.edits[number % shared.trace.edits.size()];
}

std::uint32_t oldestKeptEdit() {
    return shared.progress.edits -
           std::min(shared.progress.edits, static_cast<std::uint32_t>(shared.trace.edits.size()));
}

void onEntry(std::uint32_t probe, const void* subject) {
    const Role role = roles[probe];
    if (role == Role::None)
        return;
    const protocol::Controls& controls = shared.order.controls;
    const std::uint32_t number = shared.progress.edits;
    if (controls.checkpoints.includes(protocol::Checkpoints::Kind::Edit, number))
        writeCheckpoint(*watchedModule, number);
    if (number == controls.stopAtEdit) {
        blameGuiltyEdits();
        endRun(protocol::Ending::StoppedAtEdit);
    }
    protocol::Moment& edit = editNumber(shared.progress.edits++);
    captureStack(edit);
    edit.subject = role == Role::EditsUse ? static_cast<const llvm::Use*>(subject)->getUser() : subject;
    edit.createsSubject = role == Role::CreatesInstruction;
    edit.blame = 0;
}

using Blame = llvm::DenseMap<const void*, std::uint8_t>;

void blameHistories(Blame subjects) {
    for (std::uint32_t number = shared.progress.edits; number-- > oldestKeptEdit();) {
        protocol::Moment& edit = editNumber(number);
        if (edit.blame == 0)
            edit.blame = subjects.lookup(edit.subject);
        // Earlier edits at this address belong to an instruction that is gone.
        if (edit.createsSubject)
            subjects.erase(edit.subject);
    }
}

template <typename Visit>
void forEachInstruction(Visit visit) {
    for (const llvm::Function& function : *watchedModule)
        for (const llvm::Instruction& instruction : llvm::instructions(function))
            visit(instruction);
}

/// An assertion often comes after a complaint that prints the offending instructions.
void onAbort(int /*signal*/) {
    const RecordingPause pause;
    std::string log(1U << 16, '\0');
    log.resize(std::max<ssize_t>(0, pread(shared.descriptors.errors, log.data(), log.size(), 0)));
    if (llvm::StringRef(log).count('\n') > 1)
        blameInstructionsIn(log);
}

} // namespace

void startEditLog(const llvm::Module& module) {
    watchedModule = &module;
    std::uint32_t probe = 0;
    for (const probes::Site& site : allSites()) {
        if (site.kind == probes::SiteKind::Entry)
            roles[probe] = roleOf(site.origin + std::strlen(site.origin) + 1);
        ++probe;
    }
    watchEntries(onEntry);
    std::signal(SIGABRT, onAbort);
}

void blameGuiltyEdits() {
    const RecordingPause pause;
    llvm::DenseSet<const void*> edited;
    llvm::DenseSet<const void*> offending;
    for (std::uint32_t number = oldestKeptEdit(); number < shared.progress.edits; ++number) {
        protocol::Moment& edit = editNumber(number);
        edited.insert(edit.subject);
        if (number >= shared.order.controls.firstGuiltyEdit) {
            edit.blame = 1;
            offending.insert(edit.subject);
        }
    }

    Blame blame;
    std::deque<const llvm::Instruction*> queue;
    forEachInstruction([&](const llvm::Instruction& instruction) {
        if (offending.contains(&instruction)) {
            blame[&instruction] = 2;
            queue.push_back(&instruction);
        }
    });
    for (; !queue.empty(); queue.pop_front()) {
        const auto further = static_cast<std::uint8_t>(std::min(blame[queue.front()] + 1, UINT8_MAX));
        for (const llvm::Value* operand : queue.front()->operand_values())
            if (const auto* source = llvm::dyn_cast_if_present<llvm::Instruction>(operand))
                if (edited.contains(source) && blame.try_emplace(source, further).second)
                    queue.push_back(source);
    }
    blameHistories(std::move(blame));
}

void blameInstructionsIn(llvm::StringRef complaint) {
    if (!watchedModule)
        return;
    Blame blame;
    llvm::ModuleSlotTracker slots(watchedModule);
    forEachInstruction([&](const llvm::Instruction& instruction) {
        std::string text;
        llvm::raw_string_ostream stream(text);
        instruction.print(stream, slots);
        if (complaint.contains(text + '\n'))
            blame[&instruction] = 1;
    });
    blameHistories(std::move(blame));
}

} // namespace culprit::runner
