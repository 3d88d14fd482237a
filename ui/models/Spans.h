#pragma once

#include "core/inspect/PassChanges.h"
#include "core/model/Failure.h"

#include <QMetaType>

namespace culprit {

/// A run of text in one style. It is never parsed, so it may come from the user or the compiler.
struct Span {
    enum class Style {
        Plain,
        Heading,
        /// Starts a part of the text, with some room above.
        Section,
        Strong,
        Muted,
        /// Makes its paragraph hang.
        Bullet,
        Code,
        /// Code amid prose.
        Quoted,
        Expected,
        Actual,
        /// These three are for passes.
        Added,
        Moved,
        Struck,
        Marked,
        /// Each is a whole line of IR.
        IrKept,
        IrAdded,
        IrRemoved,
    };

    QString text;
    Style style = Style::Plain;
    QString toolTip;
    /// With a path, the text is a link to that line of LLVM.
    QString path;
    int line = 0;

    bool operator==(const Span&) const = default;
};

using Spans = QList<Span>;

QString plainText(const Spans& spans);

/// A sentence in which code stands between backticks.
Spans proseSpans(const QString& sentence);

/// A link such as "GVN.cpp:120", and the function.
Spans placeSpans(const SourcePlace& place);

/// A unified diff of IR or of passes, with a line break before each line. A long one is cut short.
Spans diffSpans(const QString& diff);

/// "+" before an inserted pass, "↔" before a moved one and "−" before a removed one. More than
/// `longestKeptRun` unchanged passes in a row become a count.
Spans passSpans(const std::vector<PassChange>& passes, int longestKeptRun);

} // namespace culprit

Q_DECLARE_METATYPE(culprit::Span)
