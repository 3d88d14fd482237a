#pragma once

#include "interpreter/Dice.h"
#include "interpreter/Input.h"

#include <llvm/ADT/SetVector.h>
#include <llvm/IR/Function.h>

namespace culprit::helper::refinement {

/// Draws numbers that are likely to matter to some functions.
class Generator {
public:
    explicit Generator(llvm::ArrayRef<const llvm::Function*> functions);

    /// A boundary, a relative of the functions' constants or of the `others`, or noise.
    [[nodiscard]] llvm::APInt any(const Gene& kind, llvm::ArrayRef<Gene> others, Dice& dice) const;
    /// The few values that matter most.
    [[nodiscard]] static std::vector<llvm::APInt> boundaries(const Gene& kind);
    /// A number that works as a trip count or an index, and keeps floating point exact.
    [[nodiscard]] static llvm::APInt small(const Gene& kind, Dice& dice);

private:
    void collect(const llvm::Value& value);
    void collect(const llvm::AttributeList& attributes);
    [[nodiscard]] llvm::APInt landmark(unsigned width, llvm::ArrayRef<Gene> others, Dice& dice) const;
    [[nodiscard]] llvm::APInt integer(unsigned width, llvm::ArrayRef<Gene> others, Dice& dice) const;
    [[nodiscard]] llvm::APFloat real(const llvm::fltSemantics& format, llvm::ArrayRef<Gene> others,
                                     Dice& dice) const;

    llvm::SetVector<llvm::APInt> m_integers;
    std::vector<llvm::APFloat> m_reals;
};

} // namespace culprit::helper::refinement
