#include "helper/execute/Variation.h"

#include "helper/execute/Instrumenting.h"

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
        return SaturatingAdd<std::size_t>(size, variation.displacement == 0 ? 0 : 16 * number);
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

    static StringMap<void*> functions(bool onlyChance) {
        StringMap<void*> result{{"time", address(time)},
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

constexpr std::array<StringMap<void*> (*)(bool), variations.size()> libraries{
    Library<0>::functions, Library<1>::functions, Library<2>::functions,
    Library<3>::functions, Library<4>::functions, Library<5>::functions};

void fill(IRBuilder<>& builder, Value* start, Value* size) {
    Value* filler = builder.CreateLoad(builder.getInt8Ty(), hostPointer(builder, &stackFiller));
    builder.CreateMemSet(start, filler, size, {});
}

/// Fills each variable as it begins. Space from `alloca` or for an array of variable length is also filled
/// when it is given back, since the sanitizers do not watch it then.
void fillStack(Function& function) {
    std::vector<AllocaInst*> lasting;
    for (Instruction& instruction : make_early_inc_range(instructions(function))) {
        IRBuilder<> builder(&instruction);
        if (AllocaInst* variable = variableBegunBy(instruction)) {
            builder.SetInsertPoint(instruction.getNextNode());
            fill(builder, variable, sizeOf(*variable, builder));
            if (variable == &instruction && variable->isStaticAlloca() && variable->isArrayAllocation())
                lasting.push_back(variable);
        } else if (intrinsicOf(instruction) == Intrinsic::stackrestore) {
            Value* top = builder.CreateStackSave();
            Value* size = builder.CreatePtrDiff(builder.getInt8Ty(), instruction.getOperand(0), top);
            fill(builder, top, builder.CreateBinaryIntrinsic(Intrinsic::smax, size, builder.getInt64(0)));
        } else if (isa<ReturnInst>(instruction) && !instruction.getParent()->getTerminatingMustTailCall()) {
            for (AllocaInst* space : lasting)
                fill(builder, space, sizeOf(*space, builder));
        }
    }
}

void settleMultiplyAdd(CallBase& call, bool fused) {
    IRBuilder<> builder(&call);
    const std::array operands{call.getArgOperand(0), call.getArgOperand(1), call.getArgOperand(2)};
    call.replaceAllUsesWith(
        fused ? builder.CreateIntrinsic(call.getType(), Intrinsic::fma, operands)
              : builder.CreateFAdd(builder.CreateFMul(operands[0], operands[1]), operands[2]));
    call.eraseFromParent();
}

void isolateInstructions(Function& function) {
    std::vector<Instruction*> starts;
    for (BasicBlock& block : function) {
        // Variables must stay in the entry block to have a fixed place in the frame.
        for (Instruction& instruction : reverse(block)) {
            if (isa<AllocaInst, PHINode>(instruction) || instruction.isEHPad() ||
                block.getTerminatingMustTailCall())
                break;
            starts.push_back(&instruction);
        }
    }
    for (Instruction* start : starts)
        if (start->getPrevNode())
            start->getParent()->splitBasicBlock(start);
}

} // namespace

const Variation& applyVariation(Variation::Name name, Module& module) {
    const Variation& variation = variations.at(name);
    stackFiller = variation.filler.value_or(0);
    for (Function& function : module) {
        for (Instruction& instruction : make_early_inc_range(instructions(function)))
            if (intrinsicOf(instruction) == Intrinsic::fmuladd)
                settleMultiplyAdd(cast<CallBase>(instruction), variation.fusesMultiplyAdd);
        if (variation.filler)
            fillStack(function);
        if (variation.selector == Variation::Selector::DagInIsolation)
            isolateInstructions(function);
    }
    if (variation.displacement != 0) {
        auto* type = ArrayType::get(Type::getInt8Ty(module.getContext()), variation.displacement);
        auto* padding = cast<GlobalVariable>(module.getOrInsertGlobal("culprit.padding", type));
        padding->setInitializer(Constant::getNullValue(type));
    }
    return variation;
}

StringMap<void*> chanceFunctions(Variation::Name name) {
    return libraries.at(name)(true);
}

StringMap<void*> substitutedFunctions(Variation::Name name) {
    return libraries.at(name)(false);
}

} // namespace culprit::helper
