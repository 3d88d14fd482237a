#pragma once

#include <QString>

#include <stdexcept>

namespace culprit {

/// A fault whose message is meant for the user.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& message) : std::runtime_error(message.toStdString()) {}
    [[nodiscard]] QString message() const { return QString::fromUtf8(what()); }
};

/// The user's file or arguments are at fault.
class InputError : public Error {
public:
    using Error::Error;
};

/// The toolchain or Culprit itself is at fault.
class ToolchainError : public Error {
public:
    using Error::Error;
};

/// Unwinds blocking work whose stop token was triggered.
class Stopped : public std::exception {};

} // namespace culprit
