#pragma once

#include "ui/widgets/TextView.h"

namespace culprit {

class Session;
struct Ranking;

/// The investigation in a sentence, with its caveats below. It is as high as its text, up to a few lines.
class ConclusionView : public TextView {
    Q_OBJECT

public:
    explicit ConclusionView(const Session& session);

private:
    void refresh();
    void fitHeight();
    [[nodiscard]] QString headline() const;
    [[nodiscard]] QString advice(const Ranking& ranking) const;

    const Session& m_session;
};

} // namespace culprit
