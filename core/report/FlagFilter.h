#pragma once

#include "core/report/ReportCommands.h"

#include <QSet>

namespace culprit {

struct Worker;

/// Lets through only those of a report's flags that are known to do nothing but steer the compilation.
class FlagFilter {
public:
    struct Result {
        QStringList arguments;
        /// Without those that merely choose the output, such as `-S`.
        QStringList dropped;
    };

    explicit FlagFilter(Worker& worker);

    /// Arguments for compiling IR, or else C or C++.
    [[nodiscard]] Result filter(const ReportCommand& command, bool forIr) const;
    [[nodiscard]] bool suitsOpt(const QString& flag) const;

private:
    /// Empty if the flag is not allowed.
    [[nodiscard]] QStringList fromClang(const QString& flag, bool forIr) const;

    const PassCatalog& m_catalog;
    /// Options of this `opt` that are switches, numbers or choices from a list, and so cannot name a file.
    QSet<QString> m_closedOptions;
};

} // namespace culprit
