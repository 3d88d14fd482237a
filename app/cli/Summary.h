#pragma once

#include "core/store/Store.h"

#include <QJsonObject>

namespace culprit::cli {

/// Prints an investigation's JSON as it is, or summed up for a person.
void printInvestigation(const QJsonObject& investigation, bool asJson);

QString counterexampleText(const QJsonObject& counterexample);

/// Such as "crash in gvn".
QString failureText(const Store::Entry& entry);

} // namespace culprit::cli
