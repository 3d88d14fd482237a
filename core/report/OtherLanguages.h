#pragma once

#include "core/report/ReportText.h"
#include "core/support/Message.h"

namespace culprit {

/// A language that Culprit cannot compile.
struct OtherLanguage {
    QString name;
    /// A command that turns it into LLVM IR, or empty if there is none.
    QString emitsIr;

    /// Sentences that name it and say what to do next.
    [[nodiscard]] Message advice() const;
};

/// Goes by a fence's language, and else by the code.
std::optional<OtherLanguage> otherLanguageOf(const QString& fenceLanguage, const QString& code);

/// The first that the report has code in, or whose compiler it names.
std::optional<OtherLanguage> findOtherLanguage(const ReportLines& lines);

} // namespace culprit
