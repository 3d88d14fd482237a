#pragma once

#include <QString>

#include <optional>
#include <vector>

namespace culprit {

struct ReportLine {
    /// Without the Markdown or HTML that frames it.
    QString text;
    /// Numbers the stretches between fences, shell prompts and the headings of files.
    int stretch = 0;
    /// In a fence, in `<pre>`, indented as code, printed by `cat`, or plainly C.
    bool isCode = false;
    /// The fence's language, in lower case.
    QString language;
    /// From `cat`, a comment or the caption of the fence. It has no folder.
    QString fileName;
};

/// One for each line of the text.
using ReportLines = std::vector<ReportLine>;

/// Throws InputError if the text is past a limit.
ReportLines splitReport(const QString& text);

/// The index of the first line of prose, if no code comes before it.
std::optional<int> titleIndex(const ReportLines& lines);

} // namespace culprit
