#pragma once

#include "helper/audit/Journal.h"

#include <llvm/IR/Module.h>
#include <llvm/Support/JSON.h>

namespace culprit::helper::auditing {

/// Its "function" and "opcode", with its "file" and "line" in the source or else its text as "instruction".
llvm::json::Object describePlace(const llvm::Instruction& instruction);

/// Makes a program tell the journal where in its own code it is. While code from a library's header runs,
/// that is the call which led there.
class Places {
public:
    /// Adds the calls of the hook. Other hooks may then be put directly before an instruction.
    void track(llvm::Module& module);

    /// For a hook that names its place itself.
    PlaceId add(const llvm::Instruction& instruction);

    /// Null if it is none.
    [[nodiscard]] llvm::json::Value describe(PlaceId place) const;
    /// From 0 to 1, leaving out what runs only after an exception.
    [[nodiscard]] double shareReached(const Journal& journal) const;

private:
    void track(llvm::BasicBlock& block, bool isUsual);

    struct Place {
        const llvm::Instruction* instruction;
        bool isUsual;
    };
    std::vector<Place> m_places;
};

} // namespace culprit::helper::auditing
