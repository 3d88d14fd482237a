#include "core/input/Examples.h"

#include "core/support/Error.h"
#include "core/support/Files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace culprit {

std::vector<Example> bundledExamples() {
    const QString folder = ":/examples/";
    std::vector<Example> examples;
    for (const QJsonValue entry : QJsonDocument::fromJson(readFile(folder + "examples.json")).array())
        examples.push_back({.name = entry["name"].toString(),
                            .title = entry["title"].toString(),
                            .description = entry["description"].toString(),
                            .inputPath = folder + entry["input"].toString(),
                            .arguments = entry["arguments"].toVariant().toStringList()});
    return examples;
}

Example bundledExample(const QString& name) {
    QStringList names;
    for (const Example& example : bundledExamples()) {
        if (example.name == name)
            return example;
        names += example.name;
    }
    throw InputError(
        Message::tr("There is no example named '%1'. Choose one of: %2.").arg(name, names.join(", ")));
}

} // namespace culprit
