#pragma once

#include "core/model/Request.h"
#include "core/model/Snapshot.h"

#include <QMap>

namespace culprit {

/// What the user says of a file, a function or a line; or, without a path, of the whole investigation.
struct Annotation {
    QString path;
    /// Empty for a file.
    QString function;
    /// 0 for a file or a function.
    int line = 0;
    bool ruledOut = false;
    QString text;

    [[nodiscard]] bool hasSubjectOf(const Annotation& other) const {
        return path == other.path && function == other.function && line == other.line;
    }
    [[nodiscard]] bool saysNothing() const { return !ruledOut && text.isEmpty(); }
};

/// Packed source text, by path.
using SourceFiles = QMap<QString, QByteArray>;

/// All that is kept of an investigation. It may be somebody else's, so the request's paths are only labels.
struct SavedInvestigation {
    Request request;
    /// The input's bytes as they were.
    QByteArray input;
    Snapshot snapshot;
    /// The ranked files as they were.
    SourceFiles sources;
    std::vector<Annotation> annotations;
};

/// The C or C++ that the IR came from, whether in a report or in a file of its own.
std::optional<Job> sourceOf(const SavedInvestigation& investigation);

/// What `culprit localize` needs besides that source and its arguments.
QStringList optionsOf(const SavedInvestigation& investigation);

} // namespace culprit
