#pragma once

#include <llvm/Support/raw_ostream.h>

#include <string>

namespace culprit {

/// Any IR object as LLVM prints it.
template <typename Printable>
std::string printed(const Printable& object) {
    std::string text;
    llvm::raw_string_ostream(text) << object;
    return text;
}

} // namespace culprit
