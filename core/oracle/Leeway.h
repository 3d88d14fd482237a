#pragma once

#include "core/oracle/ProgramRun.h"

#include <map>
#include <set>

namespace culprit {

/// The words of a program's output, and perhaps its exit status, that the language leaves open.
class Leeway {
public:
    /// Both are runs that the language allows, so wherever they differ any build may.
    void widen(const ProgramRun& reference, const ProgramRun& other);

    [[nodiscard]] bool allows(const ProgramRun& expected, const ProgramRun& actual) const;
    /// At the first difference that it does not allow.
    [[nodiscard]] Mismatch describeMismatch(const ProgramRun& expected, const ProgramRun& actual) const;
    /// With "…" for what is open in its output.
    [[nodiscard]] ProgramRun blanked(ProgramRun run) const;

private:
    /// Lines and words are counted from 0.
    struct Stream {
        std::map<qsizetype, std::set<qsizetype>> words;
        std::set<qsizetype> lines;
        /// This line and all that follow.
        std::optional<qsizetype> rest;

        void widen(const QByteArray& reference, const QByteArray& other);
        [[nodiscard]] QByteArray blanked(const QByteArray& text) const;
    };

    Stream m_output;
    Stream m_errors;
    bool m_endingIsOpen = false;
};

} // namespace culprit
