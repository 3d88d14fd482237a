#pragma once

#include "core/support/Process.h"
#include "core/toolchain/StockTools.h"

namespace culprit {

/// A C or C++ file with the user's arguments, sorted into clang's and opt's.
class ClangJob {
public:
    /// Throws InputError if the file cannot be read or an option lacks its value.
    ClangJob(const QString& path, const QStringList& arguments, std::stop_token stop, StockTools tools = {});

    /// Whether the arguments name passes, rather than leaving the pipeline to clang.
    [[nodiscard]] bool namesPasses() const { return m_namesPasses; }
    /// Passes and LLVM's options; empty unless `namesPasses`.
    [[nodiscard]] const QStringList& optArguments() const { return m_optArguments; }
    /// The arguments that were left out because they only concern the output.
    [[nodiscard]] const QStringList& ignored() const { return m_ignored; }
    /// Whether there is a flag such as `-O2`. Without one, clang's own pipeline is that of `-O2`.
    [[nodiscard]] bool hasLevel() const { return m_hasLevel; }

    /// Runs clang on the file. `extra` overrides the user's arguments, and the product goes to `output`.
    [[nodiscard]] ProcessResult run(const QStringList& extra) const;
    /// Like `run`, but throws InputError with clang's message unless it succeeds.
    [[nodiscard]] ProcessResult runOrRefuse(const QStringList& extra) const;
    /// What the front end hands to the optimizer.
    [[nodiscard]] QByteArray frontEndIr(const QStringList& extra = {}) const;

private:
    void sortArguments(QStringList arguments);

    QString m_path;
    QByteArray m_source;
    std::stop_token m_stop;
    StockTools m_tools;
    QStringList m_clangArguments;
    QStringList m_optArguments;
    QStringList m_ignored;
    bool m_namesPasses = false;
    bool m_hasLevel = false;
};

} // namespace culprit
