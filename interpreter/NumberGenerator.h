#pragma once

#include "interpreter/Input.h"
#include "interpreter/SeededRandom.h"

namespace culprit::interpreter {

/// Draws numbers that are likely to matter to some functions.
class NumberGenerator {
public:
    explicit NumberGenerator(ArrayRef<const Function*> functions);

    /// A boundary, a relative of the functions' constants or of the `others`, or noise.
    [[nodiscard]] APInt any(const InputScalar& kind, ArrayRef<InputScalar> others,
                            SeededRandom& random) const;
    /// The few values that matter most.
    [[nodiscard]] static std::vector<APInt> boundaries(const InputScalar& kind);
    /// A number that works as a trip count or an index, and keeps floating point exact.
    [[nodiscard]] static APInt small(const InputScalar& kind, SeededRandom& random);

private:
    void collect(const llvm::Value& value);
    void collect(const AttributeList& attributes);
    [[nodiscard]] APInt landmark(unsigned width, ArrayRef<InputScalar> others, SeededRandom& random) const;
    [[nodiscard]] APInt integer(unsigned width, ArrayRef<InputScalar> others, SeededRandom& random) const;
    [[nodiscard]] APFloat real(const fltSemantics& format, ArrayRef<InputScalar> others,
                               SeededRandom& random) const;

    SetVector<APInt> m_integers;
    std::vector<APFloat> m_reals;
};

} // namespace culprit::interpreter
