#pragma once

#include "core/investigation/Snapshot.h"

namespace culprit {

struct Worker;

// What a saved investigation needs so that it can be exported without its toolchain.

/// Without the `uselistorder` directives, which few bugs need.
QByteArray withoutUseOrder(const QByteArray& ir);

/// Such as "19.1.7".
QString llvmVersion(Worker& worker);

/// LLVM's source around the leading functions' most suspicious lines.
std::vector<Excerpt> sourceExcerpts(const Ranking& ranking,
                                    const std::function<QByteArray(const QString& path)>& textOf);

} // namespace culprit
