#include "core/json/GenealogyJson.h"

#include "core/support/Json.h"

namespace culprit {
namespace {

qint64 number(std::size_t value) {
    return static_cast<qint64>(value);
}

QJsonObject individualJson(const Individual& individual) {
    QJsonObject json{{"verdict", static_cast<int>(individual.verdict)}};
    if (individual.overlap.either > 0)
        json["overlap"] = QJsonArray{number(individual.overlap.both), number(individual.overlap.either)};
    if (individual.parent)
        json["parent"] = number(*individual.parent);
    if (const auto& crossover = individual.crossover)
        json["cross"] =
            QJsonArray{number(crossover->mate), number(crossover->cut), number(crossover->mateCut)};
    if (!individual.edits.empty())
        json["edits"] = arrayOf(individual.edits, [](const GeneEdit& edit) {
            return QJsonArray{static_cast<int>(edit.kind), number(edit.position), number(edit.argument)};
        });
    if (individual.isElite)
        json["elite"] = true;
    if (individual.isRepeat)
        json["repeat"] = true;
    return json;
}

struct Inconsistent : std::exception {};

std::size_t below(std::size_t bound, const QJsonValue& json) {
    const qint64 value = json.toInteger(-1);
    if (value < 0 || std::cmp_greater_equal(value, bound))
        throw Inconsistent();
    return value;
}

template <typename Enum>
Enum upTo(Enum last, const QJsonValue& json) {
    return static_cast<Enum>(below(static_cast<std::size_t>(last) + 1, json));
}

GeneEdit editFrom(const QJsonValue& json, std::size_t length, std::size_t geneCount) {
    GeneEdit edit{upTo(GeneEdit::Kind::Trim, json[0])};
    edit.position = below(length + edit.adds(), json[1]);
    edit.argument = below(edit.kind == GeneEdit::Kind::Shift ? length : geneCount, json[2]);
    return edit;
}

/// A member of the generation that comes after those of `earlier`.
Individual individualFrom(const QJsonValue& json, const Genealogy& earlier) {
    Individual individual{.isElite = json["elite"].toBool(),
                          .isRepeat = json["repeat"].toBool(),
                          .verdict = upTo(RunVerdict::Undecided, json["verdict"])};
    if (const QJsonValue overlap = json["overlap"]; overlap.isArray()) {
        individual.overlap.either = static_cast<std::uint32_t>(below(UINT32_MAX, overlap[1]));
        individual.overlap.both =
            static_cast<std::uint32_t>(below(individual.overlap.either + 1, overlap[0]));
    }
    const qsizetype generation = earlier.generations().size();
    if (!json["parent"].isUndefined()) {
        const Generation parents = earlier.generations().value(generation - 1);
        individual.parent = below(parents.size(), json["parent"]);
        if (const QJsonValue cross = json["cross"]; cross.isArray()) {
            const std::size_t mate = below(parents.size(), cross[0]);
            individual.crossover = {mate, below(parents[*individual.parent].genome.size() + 1, cross[1]),
                                    below(parents[mate].genome.size() + 1, cross[2])};
        }
    }
    individual.genome = earlier.beforeEdits(individual, generation);
    for (const QJsonValue edit : json["edits"].toArray()) {
        individual.edits.push_back(editFrom(edit, individual.genome.size(), earlier.passes().size()));
        individual.edits.back().applyTo(individual.genome);
        if (Genealogy::sizeOf(individual) > Genealogy::capacity)
            throw Inconsistent();
    }
    return individual;
}

Generation generationFrom(const QJsonValue& json, const Genealogy& earlier) {
    Generation generation;
    std::size_t size = 0;
    for (const QJsonValue member : json.toArray()) {
        generation += individualFrom(member, earlier);
        size += Genealogy::sizeOf(generation.back());
        if (size > Genealogy::capacity)
            throw Inconsistent();
    }
    if (generation.isEmpty())
        throw Inconsistent();
    return generation;
}

} // namespace

QJsonObject toJson(const Genealogy& genealogy) {
    return {{"passes", QJsonArray::fromStringList(genealogy.passes())},
            {"failing", arrayOf(genealogy.failing(), number)},
            {"generations", arrayOf(genealogy.generations(), [](const Generation& generation) {
                 return arrayOf(generation, individualJson);
             })}};
}

Genealogy genealogyFromJson(const QJsonValue& json) {
    const QStringList passes = json["passes"].toVariant().toStringList();
    Genealogy genealogy;
    try {
        genealogy = {passes, vectorOf(json["failing"],
                                      [&](const QJsonValue& gene) { return below(passes.size(), gene); })};
        for (const QJsonValue generation : json["generations"].toArray())
            if (!genealogy.add(generationFrom(generation, genealogy)))
                break;
        return genealogy;
    } catch (const Inconsistent&) {
        return genealogy;
    }
}

} // namespace culprit
