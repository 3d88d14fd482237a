#pragma once

#include <QString>

#include <vector>

namespace culprit {

struct ReportLine {
    /// Without the Markdown or HTML that frames it.
    QString text;
    /// Numbers the stretches between fences and shell prompts.
    int stretch = 0;
    /// In a fence, in `<pre>`, indented as code, or printed by `cat`.
    bool isCode = false;
    /// The fence's language, or the name of the file that `cat` prints.
    QString label;
};

/// One for each line of the text.
using ReportLines = std::vector<ReportLine>;

/// Throws InputError if the text is past a limit.
ReportLines splitReport(const QString& text);

} // namespace culprit
