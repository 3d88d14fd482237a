#pragma once

#include "core/model/StockTools.h"
#include "core/oracle/StockFailure.h"
#include "core/support/Error.h"

namespace culprit {

/// clang crashed or hung before the optimizer. That is bad input only to those who cannot report it as a bug.
class FrontEndFails : public InputError {
public:
    FrontEndFails(const Message& message, const StockFailure& failure)
        : InputError(message), m_failure(std::make_shared<const StockFailure>(failure)) {}
    [[nodiscard]] const StockFailure& failure() const { return *m_failure; }

private:
    std::shared_ptr<const StockFailure> m_failure;
};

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

    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] const QByteArray& source() const { return m_source; }
    [[nodiscard]] const QStringList& clangArguments() const { return m_clangArguments; }
    /// The command for the user to repeat.
    [[nodiscard]] Job stockJob(const QStringList& extra) const;

    /// Runs clang on the file. `extra` overrides the user's arguments, and the product goes to `output`.
    [[nodiscard]] ProcessResult run(const QStringList& extra) const;
    /// Like `run`, but throws InputError with clang's message unless it succeeds. For runs that stop
    /// before the optimizer, so that a crash throws FrontEndFails.
    [[nodiscard]] ProcessResult runOrRefuse(const QStringList& extra) const;
    /// Throws InputError with what clang printed.
    [[noreturn]] void refuse(const ProcessResult& result) const;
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
