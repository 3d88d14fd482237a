#pragma once

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <vector>

namespace culprit {

/// Empty unless the text is a JSON object.
inline QJsonObject parseObject(const QByteArray& text) {
    return QJsonDocument::fromJson(text).object();
}

/// Of an object or an array, on one line.
QByteArray compactJson(const auto& json) {
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

template <typename Items, typename Convert>
QJsonArray arrayOf(const Items& items, Convert convert) {
    QJsonArray array;
    for (const auto& item : items)
        array.append(convert(item));
    return array;
}

/// Empty unless `json` is an array.
template <typename Convert>
auto vectorOf(const QJsonValue& json, Convert convert) {
    const QJsonArray array = json.toArray();
    std::vector<std::invoke_result_t<Convert, QJsonValue>> items;
    items.reserve(array.size());
    for (const QJsonValue item : array)
        items.push_back(convert(item));
    return items;
}

} // namespace culprit
