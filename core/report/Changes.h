#pragma once

#include <QStringList>

namespace culprit {

/// What was done to a report's code or command so that this LLVM takes it.
struct Changes {
    /// One for each kind of change.
    QStringList phrases;
    /// A bug could need what was changed.
    bool mayMatter = false;

    [[nodiscard]] bool isEmpty() const { return phrases.isEmpty(); }

    void add(const Changes& more) {
        (phrases += more.phrases).removeDuplicates();
        mayMatter = mayMatter || more.mayMatter;
    }
};

} // namespace culprit
