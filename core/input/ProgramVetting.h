#pragma once

#include <QByteArray>
#include <QStringList>

#include <optional>
#include <stop_token>

// `path` and `arguments` are the user's own, and `ir` is the unoptimized program made from them.
namespace culprit {

class IrService;

/// A sentence on why a change in this program's behaviour would prove nothing about LLVM: it has undefined
/// behaviour, is not deterministic, or does not run to its end even unoptimized.
std::optional<QString> findProgramFault(const QString& path, const QStringList& arguments,
                                        const QByteArray& ir, IrService& service,
                                        const std::stop_token& stop);

/// For a program whose optimized IR behaves well: a sentence if clang's front end or back end breaks it.
/// Nothing unless the input is C or C++ with clang's own arguments.
std::optional<QString> blameOutsideOptimizer(const QString& path, const QStringList& arguments,
                                             IrService& service, const std::stop_token& stop);

} // namespace culprit
