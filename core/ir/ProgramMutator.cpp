#include "core/ir/ProgramMutator.h"

#include "core/support/Error.h"
#include "core/support/Json.h"
#include "core/support/MessageJson.h"

namespace culprit {

namespace {

Mutant childOf(const Mutant& parent, const QJsonObject& variant) {
    Mutant child = parent;
    child.program = variant["program"].toString().toUtf8();
    child.description = Message::join(Message::tr("%1, and then %2"),
                                      {parent.description, messageFromJson(variant["description"])});
    const QJsonValue edit = variant["edit"];
    child.edits += {edit[0].toInteger(), edit[1].toInteger(), edit[2].toInteger()};
    child.instructions = variant["instructions"].toInt();
    return child;
}

} // namespace

ProgramMutator::ProgramMutator(const QByteArray& program, const QString& focusFunction, IrHelper& helper,
                               std::uint64_t seed)
    : m_helper(helper), m_request{{"program", QString::fromUtf8(program)}, {"function", focusFunction}},
      m_seed(seed) {
    QJsonObject reply;
    try {
        reply = m_helper.call("mutate", m_request);
    } catch (const HelperError& error) {
        throw InputError(Message::tr("cannot mutate the program: %1").arg(error.message()));
    }
    m_original = {.program = reply["program"].toString().toUtf8(),
                  .instructions = reply["instructions"].toInt()};
    isNew(m_original.program);
    for (const QJsonValue mutator : reply["mutators"].toArray())
        m_mutators.push_back(
            {mutator["name"].toString(), mutator["shrinking"].toBool(), mutator["structural"].toBool()});
}

std::vector<Mutant> ProgramMutator::take(EditCursor& cursor, std::size_t count) {
    QJsonObject request = m_request;
    request["after"] =
        arrayOf(cursor.parent.edits, [](const auto& edit) { return arrayOf(edit, std::identity()); });
    request["mutators"] = QJsonArray::fromStringList(cursor.mutators);
    // Each parent gets an order of its own, or all would start with the same few mutators.
    request["seed"] = static_cast<qint64>(
        std::hash<std::string>()(cursor.parent.description.english().toStdString()) ^ m_seed);

    constexpr int mostFailures = 3;
    int failures = 0;
    std::vector<Mutant> mutants;
    while (mutants.size() < count && !cursor.exhausted) {
        const auto missing = static_cast<int>(count - mutants.size());
        request["first"] = cursor.position;
        request["count"] = missing;
        QJsonObject reply;
        try {
            reply = m_helper.call("mutate", request);
        } catch (const HelperError&) {
            // The helper's own LLVM has bugs too. Stepping over the edit that met one saves the search.
            cursor.position += missing;
            cursor.exhausted = ++failures == mostFailures;
            continue;
        }
        cursor.position = reply.value("next").toInt();
        cursor.exhausted = !reply.contains("next");
        for (const auto& variant : reply["variants"].toArray())
            if (Mutant mutant = childOf(cursor.parent, variant.toObject()); isNew(mutant.program))
                mutants.push_back(std::move(mutant));
    }
    return mutants;
}

bool ProgramMutator::isNew(const QByteArray& program) {
    return m_seen.insert(qHash(program)).second;
}

} // namespace culprit
