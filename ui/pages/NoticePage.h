#pragma once

#include "ui/widgets/TextView.h"

class QProgressBar;

namespace culprit {

class Session;

/// Stands in for the results while the toolchain is built, or when there is no failure to show.
class NoticePage : public QWidget {
    Q_OBJECT

public:
    explicit NoticePage(const Session& session);

private:
    void refresh();
    [[nodiscard]] Spans notice() const;
    static QString timeLeft(std::optional<int> seconds);

    const Session& m_session;
    TextView* m_text;
    QProgressBar* m_progress;
};

} // namespace culprit
