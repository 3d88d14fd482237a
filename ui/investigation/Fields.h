#pragma once

#include <QBoxLayout>
#include <QLabel>

namespace culprit {

/// Adds a field to the row, after a caption that is also its accessible name.
template <typename Field>
Field* addField(QHBoxLayout& row, const char* objectName, const QString& caption, int stretch = 0) {
    if (!row.isEmpty())
        row.addSpacing(8);
    auto* field = new Field;
    field->setObjectName(objectName);
    field->setAccessibleName(caption);
    row.addWidget(new QLabel(caption));
    row.addWidget(field, stretch);
    return field;
}

} // namespace culprit
