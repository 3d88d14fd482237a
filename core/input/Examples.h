#pragma once

#include <QStringList>

#include <vector>

namespace culprit {

/// A small input that hits a real bug in the default toolchain's LLVM.
struct Example {
    QString name;
    QString title;
    QString description;
    /// A Qt resource.
    QString inputPath;
    QStringList arguments;
};

/// The best one to start with comes first.
std::vector<Example> bundledExamples();

/// Throws InputError, listing the names there are.
Example bundledExample(const QString& name);

} // namespace culprit
