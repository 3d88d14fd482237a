#pragma once

#include "core/model/RunLog.h"

#include <span>

// A search's runs and their basis as CBOR. The readers throw InputError.
namespace culprit {

QByteArray encodeBasis(const RunBasis& basis);
RunBasis decodeBasis(const QByteArray& cbor);

QByteArray encodeRuns(std::span<const std::shared_ptr<const Run>> runs);
QList<std::shared_ptr<const Run>> decodeRuns(const QByteArray& cbor, const RunBasis& basis);

} // namespace culprit
