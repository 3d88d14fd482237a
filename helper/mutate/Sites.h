#pragma once

#include "helper/mutate/Mutators.h"

#include <tuple>

namespace culprit::helper {

/// The places in a module that may be edited, numbered alike in every copy of it.
class Sites {
public:
    /// With a `focus`, only that function and the globals it uses. Throws if the module does not define it.
    Sites(Module& module, StringRef focus);

    [[nodiscard]] std::size_t count(const Mutator& mutator) const;
    void offer(const Mutator& mutator, std::size_t site, Edits& edits) const;

private:
    template <typename Site>
    using List = std::vector<Site*>;

    template <typename Site>
    const List<Site>& listFor(OfferEdits<Site>*) const {
        return std::get<List<Site>>(m_lists);
    }

    std::tuple<List<Instruction>, List<Function>, List<GlobalVariable>, List<Module>> m_lists;
};

} // namespace culprit::helper
