#pragma once

#include "core/report/ReportText.h"
#include "core/toolchain/PassCatalog.h"

#include <QStringList>

namespace culprit {

/// A way to compile that a report shows or hints at. Nothing in it is trusted yet.
struct ReportCommand {
    enum class Source {
        Opt,
        Llc,
        Clang,
        /// A pass or level that is only named.
        Mention,
        /// Flags that stand alone, as in "needs -mcpu=znver4". They may belong to any command.
        Loose,
        /// What one would try if the report says nothing.
        Default,
        User,
    };

    Source source = Source::Opt;
    /// Each is one word, with its value after `=`.
    QStringList flags;
    /// Counted from 1.
    int line = 0;
    /// What it takes its input for: "c", "cpp" or "ll". Empty if it does not show.
    QString language;
    /// The index of the earlier command whose IR it may be given.
    std::optional<std::size_t> feeder;
    /// It certainly is.
    bool isPiped = false;
};

std::vector<ReportCommand> findCommands(const ReportLines& lines, const PassCatalog& catalog);

/// Whether this is `-O2` or the like, for clang, `opt` or `llc`.
bool isLevel(const QString& flag);

} // namespace culprit
