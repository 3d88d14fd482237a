#pragma once

#include "core/model/Snapshot.h"

#include <functional>

namespace culprit {

/// LLVM's source around the leading functions' most suspicious lines.
std::vector<Excerpt> sourceExcerpts(const Ranking& ranking,
                                    const std::function<QByteArray(const QString& path)>& textOf);

} // namespace culprit
