#pragma once

#include "interpreter/Input.h"
#include "interpreter/SeededRandom.h"

#include <llvm/ADT/SetVector.h>
#include <llvm/IR/Function.h>

namespace culprit::interpreter {

/// Draws numbers that are likely to matter to some functions.
class NumberGenerator {
public:
    explicit NumberGenerator(llvm::ArrayRef<const llvm::Function*> functions);

    /// A boundary, a relative of the functions' constants or of the `others`, or noise.
    [[nodiscard]] llvm::APInt any(const InputScalar& kind, llvm::ArrayRef<InputScalar> others,
                                  SeededRandom& random) const;
    /// The few values that matter most.
    [[nodiscard]] static std::vector<llvm::APInt> boundaries(const InputScalar& kind);
    /// A number that works as a trip count or an index, and keeps floating point exact.
    [[nodiscard]] static llvm::APInt small(const InputScalar& kind, SeededRandom& random);

private:
    void collect(const llvm::Value& value);
    void collect(const llvm::AttributeList& attributes);
    [[nodiscard]] llvm::APInt landmark(unsigned width, llvm::ArrayRef<InputScalar> others,
                                       SeededRandom& random) const;
    [[nodiscard]] llvm::APInt integer(unsigned width, llvm::ArrayRef<InputScalar> others,
                                      SeededRandom& random) const;
    [[nodiscard]] llvm::APFloat real(const llvm::fltSemantics& format, llvm::ArrayRef<InputScalar> others,
                                     SeededRandom& random) const;

    llvm::SetVector<llvm::APInt> m_integers;
    std::vector<llvm::APFloat> m_reals;
};

} // namespace culprit::interpreter
