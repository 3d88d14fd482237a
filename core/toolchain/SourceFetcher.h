#pragma once

#include <QString>

#include <functional>
#include <stop_token>

namespace culprit {

/// Puts the source of an installed release of LLVM into `directory`, from the machine's own apt mirrors and
/// without root. The directory appears only once it is complete.
void fetchSource(const QString& release, const QString& directory,
                 const std::function<void(const QString& step)>& announce, const std::stop_token& stop);

} // namespace culprit
