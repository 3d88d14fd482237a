#pragma once

// What nearly every file of the helper and the interpreter uses.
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

} // namespace culprit
