#pragma once

#include "core/input/ClangJob.h"

namespace culprit {

class IrHelper;

/// One or more C or C++ files, each compiled by itself with the same arguments.
class SourceProgram {
public:
    /// Throws as ClangJob does.
    SourceProgram(const QStringList& paths, const QStringList& arguments, const std::stop_token& stop,
                  const StockTools& tools);

    [[nodiscard]] const std::vector<ClangJob>& jobs() const { return m_jobs; }

    // These give one module for all files, and throw InputError.
    [[nodiscard]] QByteArray frontEndIr(const QStringList& extra, IrHelper& helper) const;
    /// With lines, and the checks of the address and undefined-behaviour sanitizers.
    [[nodiscard]] QByteArray sanitizedIr(IrHelper& helper) const;

private:
    std::vector<ClangJob> m_jobs;
};

} // namespace culprit
