#pragma once

#include "core/model/Genealogy.h"
#include "ui/models/LiveTableModel.h"

namespace culprit {

/// The individuals of one generation, fittest first.
class PopulationModel : public LiveTableModel<Generation> {
    Q_OBJECT

public:
    enum Column { PlaceColumn, FitnessColumn, VerdictColumn, BirthColumn, PassesColumn };

    explicit PopulationModel(QObject* parent);

    /// It has no rows if there is no such generation.
    void setGeneration(Genealogy genealogy, int generation);

    /// A row's passes without their parameters, with "+" before each that the failing sequence lacks.
    [[nodiscard]] QStringList passLabels(int row) const;

    static QString verdictText(RunVerdict verdict);
    static QString birthText(const Individual& individual);
    /// Rich text: the formula, or why the fitness is 0.
    static QString fitnessReason(const Individual& individual);

private:
    [[nodiscard]] QVariant cell(int row, int column, int role) const override;
    [[nodiscard]] QString text(int row, int column) const;

    Genealogy m_genealogy;
};

} // namespace culprit
