#pragma once

#include "core/ir/IrHelper.h"

#include <vector>

namespace culprit {

// The helper's commands that make other IR from IR. All throw HelperError.

QByteArray linkModules(const QByteArrayList& modules, IrHelper& helper);

/// What an extract keeps besides the function's own body.
enum class Relatives { None, Callees, CalleesAndCallers };
QByteArray extractFunction(const QByteArray& ir, const QString& function, Relatives relatives,
                           IrHelper& helper);

/// Makes the changes of one kind from `first` up to, but not including, `end`.
struct ShrinkOrder {
    int kind = 0;
    qsizetype first = 0;
    qsizetype end = 0;
    bool keepDefined = false;
    bool keepUseOrder = false;
};

struct ShrunkIr {
    /// Empty if the changes leave no valid IR.
    QByteArray ir;
    /// How many changes of the kind there were to choose from, and how many kinds there are.
    qsizetype choices = 0;
    int kinds = 0;
};

ShrunkIr shrinkIr(const QByteArray& ir, const ShrinkOrder& order, IrHelper& helper);

/// For each count, the parts joined into one module after that many random edits. The mutator `first`, if
/// any, is applied before those.
QByteArrayList scrambleIr(const QByteArrayList& parts, const std::vector<int>& editCounts,
                          const QString& first, int seed, IrHelper& helper);

/// With some of these blocks pruned or changed. Empty if none could be.
QByteArray pruneBlocks(const QByteArray& ir, const std::vector<int>& blocks, std::uint64_t seed,
                       IrHelper& helper);

} // namespace culprit
