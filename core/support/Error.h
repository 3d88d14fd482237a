#pragma once

#include "core/support/Message.h"

#include <memory>
#include <stdexcept>
#include <stop_token>

namespace culprit {

/// A fault whose message is meant for the user.
class Error : public std::runtime_error {
public:
    explicit Error(const Message& message)
        : std::runtime_error(message.english().toStdString()),
          m_message(std::make_shared<const Message>(message)) {}
    [[nodiscard]] const Message& message() const { return *m_message; }

private:
    /// Shared, so that copying the exception cannot throw.
    std::shared_ptr<const Message> m_message;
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

inline void throwIfStopped(const std::stop_token& stop) {
    if (stop.stop_requested())
        throw Stopped();
}

} // namespace culprit
