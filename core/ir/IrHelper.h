#pragma once

#include "core/model/StockTools.h"
#include "core/support/Error.h"
#include "core/support/ServerProcess.h"

#include <QJsonObject>

namespace culprit {

/// The helper refused a request, died or took too long.
class HelperError : public InputError {
public:
    using InputError::InputError;
};

/// Client of `culprit-ir`, the optimized helper that checks, runs and edits IR. One per thread. The other
/// files of this folder have a typed function for each of its commands.
class IrHelper {
public:
    /// With the path of AddressSanitizer's runtime, it can run programs that were built for that.
    explicit IrHelper(std::stop_token stop = {}, const StockTools& tools = {},
                      const QString& sanitizerRuntime = {});

    /// Throws HelperError or Stopped.
    QJsonObject call(const QString& command, QJsonObject request);

    /// Those of the same LLVM.
    [[nodiscard]] const StockTools& tools() const { return m_tools; }

private:
    StockTools m_tools;
    ServerProcess m_server;
};

} // namespace culprit
