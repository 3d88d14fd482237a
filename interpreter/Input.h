#pragma once

#include "interpreter/Llvm.h"

namespace culprit::interpreter {

/// One scalar that came from outside: part of an argument, of memory or of a call's result.
struct InputScalar {
    /// Names the place it goes to.
    std::uint64_t key = 0;
    /// For a pointer, the seed that decides where it points.
    APInt bits;
    const fltSemantics* format = nullptr;
    bool isPointer = false;
    bool poison = false;
    bool undef = false;

    /// The corresponding value of another type: the largest for the largest, and so on.
    [[nodiscard]] APInt adapted(unsigned width, const fltSemantics* newFormat) const;
};

/// All that a function can learn from outside. Whatever is not among the scalars follows from the seed.
struct Input {
    std::uint64_t seed = 0;
    std::vector<InputScalar> scalars;
    bool allowsUndef = false;
};

json::Value toJSON(const InputScalar& scalar);
json::Value toJSON(const Input& input);
bool fromJSON(const json::Value& json, InputScalar& scalar, json::Path path);
bool fromJSON(const json::Value& json, Input& input, json::Path path);

} // namespace culprit::interpreter
