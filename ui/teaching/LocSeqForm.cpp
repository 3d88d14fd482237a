#include "ui/teaching/LocSeqForm.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QSpinBox>

namespace culprit {

LocSeqForm::LocSeqForm()
    : m_population(new QSpinBox), m_crossover(new QDoubleSpinBox), m_mutation(new QDoubleSpinBox),
      m_seed(new QSpinBox), m_runs(new QSpinBox), m_constrained(new QCheckBox(tr("Constraint"))),
      m_genetic(new QCheckBox(tr("Genetic search"))) {
    m_population->setRange(LocSeqOptions::leastPopulation, LocSeqOptions::mostPopulation);
    m_seed->setRange(0, INT_MAX);
    m_runs->setRange(1, 100'000);
    m_runs->setSingleStep(100);
    for (QDoubleSpinBox* probability : {m_crossover, m_mutation}) {
        probability->setRange(0, 1);
        probability->setSingleStep(0.05);
    }

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(1);
    int column = 0;
    const auto addField = [&](QWidget* field, const QString& name, const QString& title,
                              const QString& help) {
        auto* label = new QLabel(title);
        label->setBuddy(field);
        field->setObjectName(name);
        field->setAccessibleName(title);
        field->setToolTip(help);
        field->setMinimumWidth(fontMetrics().horizontalAdvance("00000000"));
        grid->addWidget(label, 0, column);
        grid->setColumnStretch(column, 1);
        grid->addWidget(field, 1, column++);
    };
    addField(m_population, "populationSize", tr("Population"), tr("How many sequences a generation has."));
    addField(m_crossover, "crossover", tr("Crossover"),
             tr("The probability that two parents exchange their tails."));
    addField(m_mutation, "mutation", tr("Mutation"),
             tr("The probability that each pass of a child mutates."));
    addField(m_seed, "searchSeed", tr("Seed"), tr("The same seed and settings give the same search."));
    addField(m_runs, "mostRuns", tr("Runs"),
             tr("The search ends after this many compiler runs, if not sooner."));

    m_constrained->setObjectName("constrained");
    m_constrained->setToolTip(
        tr("When off, nothing is repaired, so a sequence may lack passes of the failing one."));
    m_genetic->setObjectName("genetic");
    m_genetic->setToolTip(tr("When off, every generation is drawn afresh from the failing sequence."));
    grid->addWidget(m_constrained, 0, column);
    grid->addWidget(m_genetic, 1, column);
    connect(m_genetic, &QCheckBox::toggled, m_crossover, &QWidget::setEnabled);
}

Request LocSeqForm::settings() const {
    return {.seed = static_cast<std::uint64_t>(m_seed->value()),
            .evaluations = m_runs->value(),
            .locSeq = {.population = static_cast<std::size_t>(m_population->value()),
                       .crossoverProbability = m_crossover->value(),
                       .mutationProbability = m_mutation->value(),
                       .constrained = m_constrained->isChecked(),
                       .genetic = m_genetic->isChecked()}};
}

void LocSeqForm::setSettings(const Request& settings) {
    constexpr int usualRuns = 900;
    m_population->setValue(static_cast<int>(settings.locSeq.population));
    m_crossover->setValue(settings.locSeq.crossoverProbability);
    m_mutation->setValue(settings.locSeq.mutationProbability);
    m_seed->setValue(static_cast<int>(settings.seed));
    m_runs->setValue(settings.evaluations.value_or(usualRuns));
    m_constrained->setChecked(settings.locSeq.constrained);
    m_genetic->setChecked(settings.locSeq.genetic);
}

} // namespace culprit
