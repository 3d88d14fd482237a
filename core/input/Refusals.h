#pragma once

#include "core/support/Error.h"

namespace culprit {

/// LLVM or clang does not take the input or an argument.
class Refused : public InputError {
public:
    Refused(const Message& heading, const QString& diagnostics)
        : InputError(Message::lines({heading, Message::verbatim(diagnostics)})), m_diagnostics(diagnostics) {}

    /// The tool's own words.
    [[nodiscard]] const QString& diagnostics() const { return m_diagnostics; }

private:
    QString m_diagnostics;
};

class IrRefused : public Refused {
public:
    using Refused::Refused;
};

class UnknownPass : public InputError {
public:
    UnknownPass(const Message& message, QString pass) : InputError(message), m_pass(std::move(pass)) {}

    [[nodiscard]] const QString& pass() const { return m_pass; }

private:
    QString m_pass;
};

} // namespace culprit
