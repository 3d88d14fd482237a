#pragma once

#include "core/tools/Tool.h"

namespace culprit {

const Tool& toolOf(ToolKind kind);

/// By the request's tool or, without one, by clang for C and C++ and by `opt` for IR. Throws InputError.
std::vector<Compilation> loadCompilations(const Request& request, Worker& worker);

/// Carries out the whole command and judges it.
Reproduction reproduce(const Request& request, const Compilation& compilation, Worker& worker);

/// The first of the compilations that fails, or else the last. A large one is tried by extraction first.
Attempt reproduceFirst(const Request& request, const std::vector<Compilation>& compilations, Worker& worker);

} // namespace culprit
