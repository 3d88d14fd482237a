#pragma once

#include "core/model/Failure.h"
#include "core/support/MessageJson.h"

namespace culprit {

QJsonValue toJson(const Signature& signature, JsonForm form);

/// Also reads the sentence that store formats 1 and 2 and the first hunt folders have. The failure's stack,
/// if there is one, tells where a crash's words end and its function begins.
Signature signatureFromJson(const QJsonValue& json, const std::vector<SourcePlace>& stack = {});

} // namespace culprit
