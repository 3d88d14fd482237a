#pragma once

#include "core/support/Message.h"

#include <QString>

#include <functional>
#include <stop_token>

namespace culprit {

/// Puts those of these folders, such as "llvm/lib", that `directory` lacks there. They come from the source
/// of an installed release of LLVM, by the machine's own apt mirrors and without root. A folder appears only
/// once it is complete.
void fetchSource(const QString& release, QStringList folders, const QString& directory,
                 const std::function<void(const Message& step)>& announce, const std::stop_token& stop);

} // namespace culprit
