#pragma once

#include "interpreter/Permissions.h"

namespace culprit::interpreter {

/// Rejects a source run that may break a promise made in metadata: `!noalias`, `!invariant.load` and
/// their like. It errs towards rejecting, so it is not for targets.
class AliasClaims {
public:
    /// `instruction` is null for an unknown function's access.
    void check(const Instruction* instruction, const Access& access);
    void forget(ObjectId object) { m_reaches.erase(object); }

private:
    /// The stretch that one instruction has read or written.
    struct Reach {
        const Instruction* instruction;
        bool writes;
        std::uint64_t begin;
        std::uint64_t end;
    };

    std::map<ObjectId, std::vector<Reach>> m_reaches;
};

} // namespace culprit::interpreter
