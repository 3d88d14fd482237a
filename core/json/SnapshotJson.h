#pragma once

#include "core/model/SavedInvestigation.h"
#include "core/support/MessageJson.h"

#include <QJsonObject>

namespace culprit {

/// The form that `culprit localize --json` prints.
QJsonObject toJson(const Snapshot& snapshot);
/// The same with the annotations and any C or C++ source.
QJsonObject toJson(const SavedInvestigation& investigation);

/// With messages in place of sentences, every ranked line and the whole history of the genetic search, but
/// without the runs.
QJsonObject toSavedJson(const Snapshot& snapshot);
/// Reads either form. Throws InputError if it names a path outside LLVM's tree, or does not hold together.
Snapshot snapshotFromJson(const QJsonObject& json);
QJsonObject toJson(const Mismatch& mismatch, JsonForm form = JsonForm::Printed);

QJsonObject placeJson(const SourcePlace& place);
QString toString(Confidence confidence);

} // namespace culprit
