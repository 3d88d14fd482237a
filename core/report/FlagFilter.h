#pragma once

#include "core/model/Job.h"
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

    /// `reader` gets the arguments. With C or C++ that is clang, even if they name passes.
    [[nodiscard]] Result filter(const ReportCommand& command, ToolKind reader) const;
    [[nodiscard]] bool suitsOpt(const QString& flag) const;
    [[nodiscard]] bool suitsLlc(const QString& flag) const;

private:
    /// Each is empty if the flag is not allowed.
    [[nodiscard]] QStringList forClang(const QString& flag) const;
    [[nodiscard]] QStringList forReader(const QString& flag, ReportCommand::Source source,
                                        ToolKind reader) const;
    /// What clang would do to IR with `arguments`, as those of `opt` or `llc`.
    [[nodiscard]] QStringList fromClang(const QStringList& arguments, ToolKind reader) const;

    const Worker& m_worker;
    /// Options that are switches, numbers or choices from a list, and so cannot name a file.
    QSet<QString> m_closedForOpt;
    QSet<QString> m_closedForLlc;
};

} // namespace culprit
