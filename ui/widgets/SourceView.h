#pragma once

#include <Qsci/qsciscintilla.h>

#include <map>

namespace culprit {

/// Read-only C++ in which each scored line has its score in the margin and a background to match.
class SourceView : public QsciScintilla {
public:
    /// Equal steps from 0 to the top score. A line's marker has the number of its step.
    static constexpr int heatLevels = 5;
    static QColor heatColour(const QPalette& palette, int level);

    SourceView();

    void setSource(const QString& source);
    /// Lines count from 1, here and below.
    void setHeat(const std::map<int, double>& scores, double topScore);
    void goToLine(int line);

protected:
    void changeEvent(QEvent* event) override;
    bool event(QEvent* event) override;

private:
    struct Heat {
        int level = 0;
        QString label;
    };

    void applyPalette();

    std::map<int, Heat> m_heat;
};

} // namespace culprit
