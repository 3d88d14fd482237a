#pragma once

#include "core/model/SavedInvestigation.h"

namespace culprit {

/// Names a file, a function or a line, whatever its rank; or, without a path, the whole investigation.
struct Subject {
    QString path;
    /// Empty for a file.
    QString function;
    /// 0 for a file or a function.
    int line = 0;

    bool operator==(const Subject&) const = default;

    static Subject of(const Annotation& annotation) {
        return {annotation.path, annotation.function, annotation.line};
    }

    /// Null if it is not ranked.
    [[nodiscard]] const Suspect* findIn(const Ranking& ranking) const;
    /// What was said of it, which may be nothing.
    [[nodiscard]] Annotation annotationIn(const std::vector<Annotation>& annotations) const;
    /// Also if the function or the file that holds it is.
    [[nodiscard]] bool isRuledOut(const std::vector<Annotation>& annotations) const;
    /// "GVN.cpp", "addDeadBlock" or "GVN.cpp:120".
    [[nodiscard]] QString shortName() const;
};

/// The first that is not ruled out. Null if all are.
const Suspect* bestFunction(const Ranking& ranking, const std::vector<Annotation>& annotations);

} // namespace culprit
