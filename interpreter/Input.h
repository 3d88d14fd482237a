#pragma once

#include <llvm/ADT/APFloat.h>
#include <llvm/Support/JSON.h>

#include <vector>

namespace culprit::interpreter {

/// One scalar that came from outside: part of an argument, of memory or of a call's result.
struct InputScalar {
    /// Names the place it goes to.
    std::uint64_t key = 0;
    /// For a pointer, the seed that decides where it points.
    llvm::APInt bits;
    const llvm::fltSemantics* format = nullptr;
    bool isPointer = false;
    bool poison = false;
    bool undef = false;

    /// The corresponding value of another type: the largest for the largest, and so on.
    [[nodiscard]] llvm::APInt adapted(unsigned width, const llvm::fltSemantics* newFormat) const;
};

/// All that a function can learn from outside. Whatever is not among the scalars follows from the seed.
struct Input {
    std::uint64_t seed = 0;
    std::vector<InputScalar> scalars;
    bool allowsUndef = false;
};

llvm::json::Value toJSON(const InputScalar& scalar);
llvm::json::Value toJSON(const Input& input);
bool fromJSON(const llvm::json::Value& json, InputScalar& scalar, llvm::json::Path path);
bool fromJSON(const llvm::json::Value& json, Input& input, llvm::json::Path path);

} // namespace culprit::interpreter
