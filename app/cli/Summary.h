#pragma once

#include "core/store/Store.h"

namespace culprit::cli {

/// As JSON, or summed up for a person in their language.
void printInvestigation(const SavedInvestigation& investigation, bool asJson);

QString counterexampleText(const std::optional<Mismatch>& counterexample);

/// In English, its name in the JSON.
Message nameOf(FailureKind kind);

/// Such as "3", or "3-5" for a tie.
QString rankText(const Suspect& suspect);

/// Such as "crash in gvn".
QString failureText(const Store::Entry& entry);

} // namespace culprit::cli
