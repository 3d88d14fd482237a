#pragma once

#include "core/inspect/IrChanges.h"

#include <QWidget>

class QLabel;

namespace culprit {

class IrView;

/// IR before and after a pass, side by side, level with each other and scrolling together.
class IrComparison : public QWidget {
    Q_OBJECT

public:
    IrComparison();

    /// `diff` leads from the one to the other. It scrolls to the first change.
    void compare(const QString& before, const QString& after, const QString& diff);
    /// With a sentence in place of the right side.
    void showOnly(const QString& before, const QString& reason);
    /// The next change or, with -1, the previous one.
    void stepThroughChanges(int step);
    [[nodiscard]] IrView* focusedSide() const;

private:
    IrView* m_before;
    IrView* m_after;
    QLabel* m_position;
    std::vector<Change> m_changes;
    int m_current = 0;
};

} // namespace culprit
