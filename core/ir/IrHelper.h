#pragma once

#include "core/support/ServerProcess.h"
#include "core/model/StockTools.h"

#include <QJsonObject>

namespace culprit {

/// Client of `culprit-ir`, the optimized helper that checks, runs and mutates IR. One per thread.
class IrHelper {
public:
    explicit IrHelper(std::stop_token stop = {}, const StockTools& tools = {});

    /// The command's reply. It holds only "error" if the helper refused the request, died or took too long.
    QJsonObject call(const QString& command, QJsonObject request);

    /// Those of the same LLVM.
    [[nodiscard]] const StockTools& tools() const { return m_tools; }

private:
    StockTools m_tools;
    ServerProcess m_server;
};

} // namespace culprit
