#pragma once

#include "core/input/Sequence.h"
#include "core/support/Random.h"

#include <QStringList>

namespace culprit {

/// What is done to a program.
struct Treatment {
    Sequence sequence;
    QStringList options;
};

/// The passes and options that a hunt may use. A failure under any other might be the hunt's own misuse.
class Repertoire {
public:
    /// The passes in `focus` are taken on the user's word. Throws InputError if one is unknown.
    Repertoire(const PassCatalog& catalog, const QStringList& focus);

    /// The passes to go after: those in focus, or else all.
    [[nodiscard]] const Sequence& targets() const { return m_targets; }
    [[nodiscard]] const Step& anyStep(Random& random) const { return random.pick(m_steps); }
    /// Drawn uniformly, as is its length.
    [[nodiscard]] Sequence anySequence(Random& random) const;
    /// Inserts a pass in focus, if there is a focus and the sequence lacks it.
    void keepInFocus(Sequence& sequence, Random& random) const;

    /// What may be used of a regression test's arguments; nothing if no pass is left.
    [[nodiscard]] std::optional<Treatment> adopt(const QStringList& arguments) const;

private:
    const PassCatalog& m_catalog;
    Sequence m_steps;
    Sequence m_focus;
    Sequence m_targets;
    QSet<QString> m_names;
};

} // namespace culprit
