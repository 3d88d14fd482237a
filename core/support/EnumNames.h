#pragma once

#include <QStringList>

#include <optional>

namespace culprit {

// For a table that lists names in the order of the enumerators.

template <typename Enum>
QString nameIn(const QStringList& names, Enum value) {
    return names.at(static_cast<qsizetype>(value));
}

template <typename Enum>
std::optional<Enum> enumNamed(const QStringList& names, const QString& name) {
    const qsizetype index = names.indexOf(name);
    return index < 0 ? std::nullopt : std::optional(static_cast<Enum>(index));
}

} // namespace culprit
