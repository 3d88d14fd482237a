#pragma once

#include "core/ir/ProgramRun.h"

#include <limits>
#include <map>
#include <set>

namespace culprit {

/// The words of a program's output, and perhaps its exit status, that the language leaves open.
class UnspecifiedOutput {
public:
    /// How far a word may change. Rounding moves a number about as far in any build as it did in one.
    enum class Extent { Anything, Rounding };

    /// Both are runs that the language allows, so wherever they differ any build may.
    void widen(const ProgramRun& reference, const ProgramRun& other, Extent extent = Extent::Anything);

    [[nodiscard]] bool isEmpty() const { return m_output.isEmpty() && m_errors.isEmpty() && !m_endingIsOpen; }
    [[nodiscard]] bool allows(const ProgramRun& expected, const ProgramRun& actual) const;
    /// At the first difference that it does not allow.
    [[nodiscard]] Mismatch describeMismatch(const ProgramRun& expected, const ProgramRun& actual) const;
    /// With "…" for what is open in its output and in that of the run it is compared with.
    [[nodiscard]] ProgramRun blanked(ProgramRun run, const ProgramRun& compared) const;

private:
    struct Range {
        double middle = 0;
        double reach = std::numeric_limits<double>::infinity();

        [[nodiscard]] bool holds(const QByteArray& word) const;
    };

    /// Lines and words are counted from 0.
    struct Stream {
        std::map<qsizetype, std::map<qsizetype, Range>> words;
        std::set<qsizetype> lines;
        /// This line and all that follow.
        std::optional<qsizetype> rest;

        void widen(const QByteArray& reference, const QByteArray& other, Extent extent);
        [[nodiscard]] bool isEmpty() const { return words.empty() && lines.empty() && !rest; }
        [[nodiscard]] QByteArray blanked(const QByteArray& text, const QByteArray& compared) const;
    };

    Stream m_output;
    Stream m_errors;
    bool m_endingIsOpen = false;
};

} // namespace culprit
