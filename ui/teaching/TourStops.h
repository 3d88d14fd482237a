#pragma once

#include <QCoreApplication>

#include <optional>
#include <vector>

namespace culprit {

struct Snapshot;

/// One thing that the tour points at, and what it says of it.
struct TourStop {
    /// The class of a widget in the window.
    const char* target = nullptr;
    QString title;
    /// Plain text.
    QString text;
    /// For a stop on the teaching page, what the timeline is set to.
    std::optional<int> generation;
};

struct TourPosition {
    qsizetype chapter = 0;
    qsizetype stop = 0;
};

/// What the tour says of each recording. Names and figures come from the recording itself.
class TourStops {
    Q_DECLARE_TR_FUNCTIONS(TourStops)

public:
    static std::vector<TourStop> of(const QString& example, const Snapshot& recording);

private:
    static std::vector<TourStop> ofCrash(const Snapshot& recording);
    static std::vector<TourStop> ofWrongCode(const Snapshot& recording);
    static std::vector<TourStop> ofSequence(const Snapshot& recording);
};

} // namespace culprit
