#pragma once

#include "core/model/SavedInvestigation.h"

#include <span>

namespace culprit::formats {

/// What the formats say of an investigation, in English and fit to share. Any string in it may still be a
/// stranger's text.
struct WriteUp {
    explicit WriteUp(const SavedInvestigation& investigation);

    struct Listing {
        /// "llvm", "c" or "cpp".
        QString language;
        QString code;
        QString command;
    };

    /// Such as "[gvn] Assertion `…` failed".
    QString title;
    /// What a reader must know first: a stage other than the optimizer, or that no bug is shown. Often empty.
    QString caveat;
    QString conclusion;
    /// The symptom and its proof, or else what the compiler printed; and the frames of a stock tool.
    QString details;
    /// One a line. They say how the input was read and changed, and what weakens the result.
    QString notes;
    QString llvmVersion;

    FailureKind kind = FailureKind::Crash;
    bool unconfirmed = false;
    QString pass;
    QString function;
    /// Set if only a tool without probes shows the failure.
    std::optional<ToolKind> stockTool;

    /// What fails, without the lines that name its file. Its code is empty if there is none, and `obstacle`
    /// says why.
    Listing reproducer;
    Message obstacle;
    /// The reproducer's command without a file.
    QString bareCommand;
    QString wrongOutput;
    /// The C or C++ that the IR came from. Its code is empty if there was none, or if that is the reproducer.
    /// Code from a report has no command.
    Listing source;

    /// Without reasons and witnesses.
    Ranking ranking;
    std::vector<Excerpt> excerpts;
    std::vector<FitnessPoint> fitness;

    /// The first ten.
    [[nodiscard]] std::span<const Suspect> leadingFunctions() const;
    /// The root of LLVM's source at the release's tag. Empty if the release is not known.
    [[nodiscard]] QString sourceRoot() const;
    /// Empty without that root, and for a file that is not LLVM's.
    [[nodiscard]] QString permalink(const Suspect& suspect) const;
};

QString markdown(const WriteUp& writeUp);
QString lit(const WriteUp& writeUp);
QString html(const WriteUp& writeUp);
QString sarif(const WriteUp& writeUp);
QString csv(const WriteUp& writeUp);

/// "GVN.cpp:120".
QString place(const Suspect& suspect);

} // namespace culprit::formats
