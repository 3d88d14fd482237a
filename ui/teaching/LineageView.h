#pragma once

#include "core/model/Genealogy.h"

#include <QTextBrowser>

namespace culprit {

/// How one individual came about, a step to a row: parents, crossover, each mutation, the repair, the
/// constraint and the fitness.
class LineageView : public QTextBrowser {
    Q_OBJECT

public:
    LineageView();

    /// It is empty if there is no such individual.
    void setIndividual(Genealogy genealogy, int generation, int place);

signals:
    /// A link to a member of the generation before was followed.
    void parentChosen(int place);

protected:
    void changeEvent(QEvent* event) override;

private:
    enum class Tint { None, Dropped, Own, Mate, Changed };

    void rebuild();
    [[nodiscard]] QString ancestry(const Individual& individual) const;
    [[nodiscard]] QString edits(const Individual& individual) const;
    [[nodiscard]] QString resultRows(const Individual& individual) const;
    [[nodiscard]] QString editTitle(const GeneEdit& edit, const Genome& before) const;
    [[nodiscard]] QString parentLink(const QString& role, std::size_t place) const;
    [[nodiscard]] QString nameOf(Gene gene) const;
    [[nodiscard]] QString chips(std::span<const Gene> genes, Tint tint = Tint::None) const;
    /// The passes around `focus`, which stands for those from `first` up to `last`.
    [[nodiscard]] QString around(const Genome& genome, std::size_t first, std::size_t last,
                                 const QString& focus) const;

    Genealogy m_genealogy;
    int m_generation = 0;
    int m_place = -1;
};

} // namespace culprit
