#pragma once

#include "ui/widgets/CodeView.h"

#include <map>

namespace culprit {

struct Ranking;
struct Suspect;

/// C++ in which each ranked line has its score and counts in the margin, and a background to match.
class SourceView : public CodeView {
    Q_OBJECT

public:
    /// Equal steps from 0 to the top score. A line's marker has the number of its step.
    static constexpr int heatLevels = 5;
    static QColor heatColour(const QPalette& palette, int level);

    struct Heat {
        const Suspect* suspect = nullptr;
        int level = 0;
    };

    SourceView();

    void setSource(const QString& source);
    /// With the ranking's lines in this file. `ranking` may be null.
    void setHeat(const std::shared_ptr<const Ranking>& ranking, const QString& path);
    /// By line. Lines count from 1, here and below.
    [[nodiscard]] const std::map<int, Heat>& heat() const { return m_heat; }
    /// The most suspicious first.
    [[nodiscard]] const std::vector<int>& hotLines() const { return m_hotLines; }
    void goToLine(int line);

signals:
    void heatChanged();

protected:
    void applyPalette() override;
    void paintEvent(QPaintEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    struct Marking {
        int level = -1;
        QByteArray label;

        bool operator==(const Marking&) const = default;
    };

    void markVisibleLines();

    std::shared_ptr<const Ranking> m_ranking;
    std::map<int, Heat> m_heat;
    std::vector<int> m_hotLines;
    /// What the editor has been told. A line is told as it comes into view, since a file has thousands.
    std::map<int, Marking> m_markings;
};

} // namespace culprit
