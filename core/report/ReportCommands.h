#pragma once

#include "core/report/ReportText.h"
#include "core/toolchain/PassCatalog.h"

#include <QStringList>

namespace culprit {

/// A way to compile that a report shows or hints at. Nothing in it is trusted yet.
struct ReportCommand {
    /// Surest first. `Mention` is a pass or level that is only named.
    enum class Source { Opt, Clang, Mention, User };

    Source source = Source::Opt;
    /// Each is one word, with its value after `=`.
    QStringList flags;
    /// Counted from 1.
    int line = 0;
};

std::vector<ReportCommand> findCommands(const ReportLines& lines, const PassCatalog& catalog);

} // namespace culprit
