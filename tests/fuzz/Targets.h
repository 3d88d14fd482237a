#pragma once

#include <QByteArrayList>

#include <vector>

namespace culprit::fuzz {

/// A parser, with what must hold of its result for any input.
struct Target {
    const char* name;
    /// Throws std::logic_error if that does not hold. Returns false if the input was refused.
    bool (*check)(const QByteArray& input);
    QByteArrayList seeds;
};

std::vector<Target> targets();

} // namespace culprit::fuzz
