#pragma once

#include "core/support/Message.h"

namespace culprit {

/// What was done to a report's code or command so that this LLVM takes it.
struct Changes {
    /// One for each kind of change.
    Messages phrases;
    /// A bug could need what was changed.
    bool mayMatter = false;

    [[nodiscard]] bool isEmpty() const { return phrases.isEmpty(); }

    void add(const Changes& more) {
        phrases = withoutRepeats(phrases + more.phrases);
        mayMatter = mayMatter || more.mayMatter;
    }
};

} // namespace culprit
