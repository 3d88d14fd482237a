#pragma once

#include "ui/widgets/TextView.h"

class QProgressBar;

namespace culprit {

class Session;

/// Stands in for the results while the toolchain is built, or when there is no failure to show.
class NoticeView : public QWidget {
    Q_OBJECT

public:
    /// `correct` gets a button while it is enabled.
    NoticeView(const Session& session, QAction* correct);

private:
    void refresh();
    [[nodiscard]] Spans notice() const;

    const Session& m_session;
    TextView* m_text;
    QProgressBar* m_progress;
};

} // namespace culprit
