#pragma once
#include "core/rank/Evidence.h"
namespace culprit {
struct Signal {
    const char* name;
};
inline std::span<const Signal> allSignals() {
    return {};
}
} // namespace culprit
