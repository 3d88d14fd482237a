#pragma once

#include <QJsonObject>

namespace culprit::cli {

/// Prints an investigation's JSON as it is, or summed up for a person.
void printInvestigation(const QJsonObject& investigation, bool asJson);

QString counterexampleText(const QJsonObject& counterexample);

} // namespace culprit::cli
