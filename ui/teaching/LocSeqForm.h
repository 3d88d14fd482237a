#pragma once

#include "core/model/Request.h"

#include <QWidget>

class QCheckBox;
class QDoubleSpinBox;
class QSpinBox;

namespace culprit {

/// What can be changed about the genetic search.
class LocSeqForm : public QWidget {
    Q_OBJECT

public:
    LocSeqForm();

    /// Only the seed, the number of runs and LocSeq's options count.
    [[nodiscard]] Request settings() const;
    void setSettings(const Request& settings);

private:
    QSpinBox* m_population;
    QDoubleSpinBox* m_crossover;
    QDoubleSpinBox* m_mutation;
    QSpinBox* m_seed;
    QSpinBox* m_runs;
    QCheckBox* m_constrained;
    QCheckBox* m_genetic;
};

} // namespace culprit
