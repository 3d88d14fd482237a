#include "core/llvm/helper/execute/Variation.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>

#include <array>
#include <cstring>
#include <sys/time.h>

namespace culprit::helper {
namespace {

constexpr std::array<Variation, 3> variations{{
    {.seconds = 1'700'000'000,
     .displacement = 0,
     .filler = 0,
     .fusesMultiplyAdd = false,
     .selectsFast = true},
    {.seconds = 1'812'345'679,
     .displacement = 70'000,
     .filler = 0xA5,
     .fusesMultiplyAdd = true,
     .selectsFast = false},
    {.seconds = 1'923'456'782,
     .displacement = 41'008,
     .filler = 0,
     .fusesMultiplyAdd = false,
     .selectsFast = true},
}};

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

    static void* filled(void* block, std::size_t size) {
        return block ? std::memset(block, variation.filler, size) : nullptr;
    }
    static std::size_t padded(std::size_t size) { return llvm::SaturatingAdd(size, 16 * number); }
    static void* allocate(std::size_t size) { return filled(std::malloc(padded(size)), size); }
    static void* allocateOrThrow(std::size_t size) { return filled(::operator new(padded(size)), size); }

    static llvm::StringMap<void*> functions() {
        const auto address = [](auto* function) { return reinterpret_cast<void*>(function); };
        llvm::StringMap<void*> result{{"time", address(time)},
                                      {"clock", address(clock)},
                                      {"gettimeofday", address(getTimeOfDay)},
                                      {"clock_gettime", address(getClock)},
                                      {"_ZNSt6chrono3_V212system_clock3nowEv", address(nanoseconds)},
                                      {"_ZNSt6chrono3_V212steady_clock3nowEv", address(nanoseconds)}};
        if (variation.displacement != 0) {
            result["malloc"] = address(allocate);
            result["_Znwm"] = result["_Znam"] = address(allocateOrThrow);
        }
        return result;
    }
};

void fill(llvm::AllocaInst& variable, std::uint8_t filler) {
    llvm::IRBuilder<> builder(variable.getNextNode());
    const llvm::TypeSize elementSize = variable.getDataLayout().getTypeAllocSize(variable.getAllocatedType());
    llvm::Value* count = builder.CreateZExtOrTrunc(variable.getArraySize(), builder.getInt64Ty());
    llvm::Value* size = builder.CreateMul(count, builder.CreateTypeSize(count->getType(), elementSize));
    builder.CreateMemSet(&variable, builder.getInt8(filler), size, variable.getAlign());
}

void settleMultiplyAdd(llvm::IntrinsicInst& call, bool fused) {
    llvm::IRBuilder<> builder(&call);
    const std::array operands{call.getArgOperand(0), call.getArgOperand(1), call.getArgOperand(2)};
    call.replaceAllUsesWith(
        fused ? builder.CreateIntrinsic(call.getType(), llvm::Intrinsic::fma, operands)
              : builder.CreateFAdd(builder.CreateFMul(operands[0], operands[1]), operands[2]));
    call.eraseFromParent();
}

} // namespace

const Variation& Variation::numbered(std::size_t number) {
    return variations.at(number);
}

void applyVariation(const Variation& variation, llvm::Module& module) {
    for (llvm::Function& function : module)
        for (llvm::Instruction& instruction : llvm::make_early_inc_range(llvm::instructions(function))) {
            auto* variable = llvm::dyn_cast<llvm::AllocaInst>(&instruction);
            auto* call = llvm::dyn_cast<llvm::IntrinsicInst>(&instruction);
            if (variable && variation.displacement != 0)
                fill(*variable, variation.filler);
            else if (call && call->getIntrinsicID() == llvm::Intrinsic::fmuladd)
                settleMultiplyAdd(*call, variation.fusesMultiplyAdd);
        }
    if (variation.displacement != 0) {
        auto* type = llvm::ArrayType::get(llvm::Type::getInt8Ty(module.getContext()), variation.displacement);
        auto* padding = llvm::cast<llvm::GlobalVariable>(module.getOrInsertGlobal("culprit.padding", type));
        padding->setInitializer(llvm::Constant::getNullValue(type));
    }
}

llvm::StringMap<void*> substitutedFunctions(std::size_t number) {
    constexpr std::array<llvm::StringMap<void*> (*)(), variations.size()> libraries{
        Library<0>::functions, Library<1>::functions, Library<2>::functions};
    return libraries.at(number)();
}

} // namespace culprit::helper
