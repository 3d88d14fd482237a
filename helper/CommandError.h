#pragma once

#include "interpreter/Message.h"

namespace culprit::helper {

/// Ends a command, with a reason for the user.
struct CommandError : std::exception {
    explicit CommandError(Message reason) : message(std::move(reason)) {}

    Message message;
};

/// Of the exception that is being handled. That of any other than a CommandError is verbatim.
inline Message currentErrorMessage() {
    try {
        throw;
    } catch (const CommandError& error) {
        return error.message;
    } catch (const std::exception& error) {
        return Message::verbatim(error.what());
    }
}

inline void orThrow(Error error) {
    if (error)
        throw std::runtime_error(llvm::toString(std::move(error)));
}

template <typename Result>
Result orThrow(Expected<Result> result) {
    orThrow(result.takeError());
    return std::move(*result);
}

} // namespace culprit::helper
