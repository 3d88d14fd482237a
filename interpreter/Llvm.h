#pragma once

// What nearly every file of the helper and the interpreter uses.
#include "compat/Ir.h"

#include <llvm/ADT/APFloat.h>
#include <llvm/ADT/SetVector.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/Module.h>
#include <llvm/IR/Operator.h>
#include <llvm/Support/JSON.h>
#include <llvm/TargetParser/Triple.h>

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace culprit {

// Our own names hide LLVM's, so in the interpreter `Value` is ours and `llvm::Value` is the IR's.
using namespace llvm;

/// Any IR object as LLVM prints it.
template <typename Printable>
std::string printed(const Printable& object) {
    std::string text;
    raw_string_ostream(text) << object;
    return text;
}

inline std::string operandText(const Value& value) {
    std::string text;
    raw_string_ostream stream(text);
    value.printAsOperand(stream, /*PrintType=*/false);
    return text;
}

/// Null for an indirect call, and for what is no call.
inline const Function* calleeOf(const Instruction& instruction) {
    const auto* call = dyn_cast<CallBase>(&instruction);
    return call ? call->getCalledFunction() : nullptr;
}

inline Intrinsic::ID intrinsicOf(const Value& value) {
    const auto* call = dyn_cast<CallBase>(&value);
    return call ? call->getIntrinsicID() : Intrinsic::not_intrinsic;
}

/// In the module's order. Those that are added later are not among them.
inline std::vector<std::reference_wrapper<Instruction>> instructionsOf(Module& module) {
    std::vector<std::reference_wrapper<Instruction>> all;
    for (Function& function : module)
        append_range(all, instructions(function));
    return all;
}

inline APFloat inFormat(APFloat number, const fltSemantics& format,
                        RoundingMode mode = RoundingMode::NearestTiesToEven) {
    bool inexact = false;
    number.convert(format, mode, &inexact);
    return number;
}

} // namespace culprit
