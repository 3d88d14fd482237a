#pragma once

#include "ui/teaching/SearchList.h"
#include "ui/widgets/Chart.h"

class QComboBox;

namespace culprit {

/// The fitness of every search of one input, generation by generation.
class Curves : public Chart {
    Q_OBJECT

public:
    Curves();

    /// Chooses between the best and the mean. The caller puts it in a layout.
    [[nodiscard]] QWidget* measureBox() const;
    void plot(const std::vector<SearchList::Entry>& entries, const QString& subject);

private:
    struct History {
        QString label;
        std::vector<FitnessPoint> points;
    };

    void replot();

    QComboBox* m_measure;
    std::vector<History> m_histories;
};

} // namespace culprit
