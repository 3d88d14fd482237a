#include "helper/execute/Variation.h"

#include "helper/execute/Instrumenting.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>

#include <array>
#include <cstring>
#include <malloc.h>
#include <random>
#include <sys/time.h>

namespace culprit::helper {
namespace {

constexpr std::array<Variation, 6> variations{{
    {},
    {.seconds = 1'812'345'679,
     .displacement = 70'000,
     .filler = 0xA5,
     .fusesMultiplyAdd = true,
     .selector = Variation::Selector::Dag},
    {.selector = Variation::Selector::DagInIsolation},
    {.filler = 0},
    {.filler = 0xFF},
    {.displacement = 41'008, .reusesFreedMemory = false},
}};

/// Compiled code reads it from here, so that two fillers give the same code and with it the same addresses.
std::uint8_t stackFiller = 0;

template <std::size_t number>
struct Library {
    static constexpr Variation variation = variations[number];

    static time_t time(time_t* result) { return result ? *result = variation.seconds : variation.seconds; }
    static clock_t clock() { return variation.seconds / 1000; }
    static std::int64_t nanoseconds() { return variation.seconds * 1'000'000'001; }

    static int getTimeOfDay(timeval* result, void*) {
        *result = {variation.seconds, variation.seconds % 1'000'000};
        return 0;
    }

    static int getClock(clockid_t, timespec* result) {
        *result = {variation.seconds, variation.seconds % 1'000'000'000};
        return 0;
    }

    static unsigned lot() { return static_cast<unsigned>(variation.seconds % 30'000); }

    static unsigned randomNumber() {
        static std::minstd_rand numbers(variation.seconds);
        return static_cast<unsigned>(numbers());
    }

    static void* filled(void* block, std::size_t first, std::size_t end) {
        if (block && variation.filler && first < end)
            std::memset(static_cast<char*>(block) + first, *variation.filler, end - first);
        return block;
    }

    static std::size_t padded(std::size_t size) {
        return llvm::SaturatingAdd<std::size_t>(size, variation.displacement == 0 ? 0 : 16 * number);
    }

    static void* allocate(std::size_t size) { return filled(std::malloc(padded(size)), 0, size); }
    static void* allocateOrThrow(std::size_t size) { return filled(::operator new(padded(size)), 0, size); }

    static void* reallocate(void* block, std::size_t size) {
        const std::size_t kept = malloc_usable_size(block);
        if (variation.reusesFreedMemory || !block || size == 0)
            return filled(std::realloc(block, size), kept, size);
        void* moved = allocate(size);
        return moved ? std::memcpy(moved, block, std::min(kept, size)) : nullptr;
    }

    static void keep(void*) {}

    static void* address(auto* function) { return reinterpret_cast<void*>(function); }

    static llvm::StringMap<void*> functions(bool onlyChance) {
        llvm::StringMap<void*> result{{"time", address(time)},
                                      {"clock", address(clock)},
                                      {"gettimeofday", address(getTimeOfDay)},
                                      {"clock_gettime", address(getClock)},
                                      {"getpid", address(lot)},
                                      {"_ZNSt6chrono3_V212system_clock3nowEv", address(nanoseconds)},
                                      {"_ZNSt6chrono3_V212steady_clock3nowEv", address(nanoseconds)},
                                      {"_ZNSt13random_device9_M_getvalEv", address(randomNumber)}};
        if (!onlyChance && (variation.displacement != 0 || variation.filler)) {
            result["malloc"] = address(allocate);
            result["realloc"] = address(reallocate);
            result["_Znwm"] = result["_Znam"] = address(allocateOrThrow);
        }
        if (!onlyChance && !variation.reusesFreedMemory)
            for (const char* name : {"free", "_ZdlPv", "_ZdlPvm", "_ZdaPv", "_ZdaPvm"})
                result[name] = address(keep);
        return result;
    }
};

constexpr std::array<llvm::StringMap<void*> (*)(bool), variations.size()> libraries{
    Library<0>::functions, Library<1>::functions, Library<2>::functions,
    Library<3>::functions, Library<4>::functions, Library<5>::functions};

void fill(llvm::IRBuilder<>& builder, llvm::Value* start, llvm::Value* size) {
    llvm::Value* filler = builder.CreateLoad(builder.getInt8Ty(), hostPointer(builder, &stackFiller));
    builder.CreateMemSet(start, filler, size, {});
}

/// Fills each variable as it begins. Space from `alloca` or for an array of variable length is also filled
/// when it is given back, since the sanitizers do not watch it then.
void fillStack(llvm::Function& function) {
    std::vector<llvm::AllocaInst*> lasting;
    for (llvm::Instruction& instruction : llvm::make_early_inc_range(llvm::instructions(function))) {
        llvm::IRBuilder<> builder(&instruction);
        const auto* call = llvm::dyn_cast<llvm::IntrinsicInst>(&instruction);
        if (llvm::AllocaInst* variable = variableBegunBy(instruction)) {
            builder.SetInsertPoint(instruction.getNextNode());
            fill(builder, variable, sizeOf(*variable, builder));
            if (variable == &instruction && variable->isStaticAlloca() && variable->isArrayAllocation())
                lasting.push_back(variable);
        } else if (call && call->getIntrinsicID() == llvm::Intrinsic::stackrestore) {
            llvm::Value* top = builder.CreateStackSave();
            llvm::Value* size = builder.CreatePtrDiff(builder.getInt8Ty(), call->getArgOperand(0), top);
            fill(builder, top,
                 builder.CreateBinaryIntrinsic(llvm::Intrinsic::smax, size, builder.getInt64(0)));
        } else if (llvm::isa<llvm::ReturnInst>(instruction) &&
                   !instruction.getParent()->getTerminatingMustTailCall()) {
            for (llvm::AllocaInst* space : lasting)
                fill(builder, space, sizeOf(*space, builder));
        }
    }
}

void settleMultiplyAdd(llvm::IntrinsicInst& call, bool fused) {
    llvm::IRBuilder<> builder(&call);
    const std::array operands{call.getArgOperand(0), call.getArgOperand(1), call.getArgOperand(2)};
    call.replaceAllUsesWith(
        fused ? builder.CreateIntrinsic(call.getType(), llvm::Intrinsic::fma, operands)
              : builder.CreateFAdd(builder.CreateFMul(operands[0], operands[1]), operands[2]));
    call.eraseFromParent();
}

void isolateInstructions(llvm::Function& function) {
    std::vector<llvm::Instruction*> starts;
    for (llvm::BasicBlock& block : function) {
        // Variables must stay in the entry block to have a fixed place in the frame.
        for (llvm::Instruction& instruction : llvm::reverse(block)) {
            if (llvm::isa<llvm::AllocaInst, llvm::PHINode>(instruction) || instruction.isEHPad() ||
                block.getTerminatingMustTailCall())
                break;
            starts.push_back(&instruction);
        }
    }
    for (llvm::Instruction* start : starts)
        if (start->getPrevNode())
            start->getParent()->splitBasicBlock(start);
}

} // namespace

const Variation& Variation::named(Name name) {
    return variations.at(name);
}

void applyVariation(const Variation& variation, llvm::Module& module) {
    stackFiller = variation.filler.value_or(0);
    for (llvm::Function& function : module) {
        for (llvm::Instruction& instruction : llvm::make_early_inc_range(llvm::instructions(function))) {
            auto* call = llvm::dyn_cast<llvm::IntrinsicInst>(&instruction);
            if (call && call->getIntrinsicID() == llvm::Intrinsic::fmuladd)
                settleMultiplyAdd(*call, variation.fusesMultiplyAdd);
        }
        if (variation.filler)
            fillStack(function);
        if (variation.selector == Variation::Selector::DagInIsolation)
            isolateInstructions(function);
    }
    if (variation.displacement != 0) {
        auto* type = llvm::ArrayType::get(llvm::Type::getInt8Ty(module.getContext()), variation.displacement);
        auto* padding = llvm::cast<llvm::GlobalVariable>(module.getOrInsertGlobal("culprit.padding", type));
        padding->setInitializer(llvm::Constant::getNullValue(type));
    }
}

llvm::StringMap<void*> chanceFunctions(Variation::Name name) {
    return libraries.at(name)(true);
}

llvm::StringMap<void*> substitutedFunctions(Variation::Name name) {
    return libraries.at(name)(false);
}

} // namespace culprit::helper
