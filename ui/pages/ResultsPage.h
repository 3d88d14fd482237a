#pragma once

#include <QWidget>

namespace culprit {

class Session;

/// The failure and the search on the left; where to look, why, and the source on the right.
class ResultsPage : public QWidget {
public:
    explicit ResultsPage(Session& session);
};

} // namespace culprit
