#pragma once

#include "core/ir/IrHelper.h"
#include "core/support/Message.h"

#include <array>
#include <unordered_set>

namespace culprit {

struct MutatorInfo {
    QString name;
    bool shrinking = false;
    bool structural = false;
};

/// The original program after some edits.
struct Mutant {
    QByteArray program;
    /// Every edit, in order, in words that can follow "it passes".
    Message description;
    /// The same edits, each by the numbers of its mutator, its site and its choice.
    QList<std::array<qint64, 3>> edits;
    int instructions = 0;
};

/// How far the edits of one program have been gone through.
struct EditCursor {
    /// Its text is not needed.
    Mutant parent;
    /// They take turns. Empty for all.
    QStringList mutators;
    int position = 0;
    bool exhausted = false;
};

/// Hands out valid mutants of one program, none of them twice.
class ProgramMutator {
public:
    /// With a `focusFunction`, only it and the globals it uses are edited.
    /// Throws InputError if the program is not valid IR or does not define that function.
    ProgramMutator(const QByteArray& program, const QString& focusFunction, IrHelper& helper,
                   std::uint64_t seed);

    /// The program printed as its mutants are, so that a diff against one shows only the edits.
    [[nodiscard]] const Mutant& original() const { return m_original; }
    [[nodiscard]] const std::vector<MutatorInfo>& mutators() const { return m_mutators; }

    /// The next mutants that are one edit from the cursor's parent. Fewer than `count` only if that exhausts
    /// it.
    std::vector<Mutant> take(EditCursor& cursor, std::size_t count);

private:
    bool isNew(const QByteArray& program);

    IrHelper& m_helper;
    QJsonObject m_request;
    std::uint64_t m_seed;
    Mutant m_original;
    std::vector<MutatorInfo> m_mutators;
    std::unordered_set<std::size_t> m_seen;
};

} // namespace culprit
