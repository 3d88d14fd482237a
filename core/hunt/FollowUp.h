#pragma once

#include "core/hunt/Ledger.h"
#include "core/model/Snapshot.h"

namespace culprit {

/// What became of a raw failure.
struct FollowUp {
    /// Why it is left out, if it is.
    Message rejection;
    /// Every name of its cause. It is a duplicate if the ledger knows one.
    QStringList keys;

    /// The rest is set only for a finding. That lacks its place in the folder and in the store.
    HuntFinding finding;
    QByteArray reproducer;
    Request request;
    Snapshot investigation;
};

/// Reproduces and reduces the raw failure, and then investigates it in new processes as `culprit localize`
/// would. Ends as soon as it proves to be misuse or a duplicate. Throws Stopped or ToolchainError.
FollowUp followUp(const RawFailure& raw, const Ledger& ledger, Worker& worker);

} // namespace culprit
