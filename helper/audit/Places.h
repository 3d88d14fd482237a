#pragma once

#include "helper/audit/Journal.h"
#include "interpreter/Llvm.h"

namespace culprit::helper::auditing {

/// Its "function" and "opcode", with its "file" and "line" in the source or else its text as "instruction".
json::Object describePlace(const Instruction& instruction);

/// Makes a program tell the journal where in its own code it is. While code from a library's header runs,
/// that is the call which led there.
class Places {
public:
    /// Adds the calls of the hook. Other hooks may then be put directly before an instruction.
    void track(Module& module);

    /// For a hook that names its place itself.
    PlaceId add(const Instruction& instruction);

    /// Null if it is none.
    [[nodiscard]] json::Value describe(PlaceId place) const;
    /// From 0 to 1, leaving out what runs only after an exception.
    [[nodiscard]] double shareReached(const Journal& journal) const;

private:
    void track(BasicBlock& block, bool isUsual);

    struct Place {
        const Instruction* instruction;
        bool isUsual;
    };
    std::vector<Place> m_places;
};

} // namespace culprit::helper::auditing
