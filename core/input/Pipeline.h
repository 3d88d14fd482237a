#pragma once

#include <QStringList>

#include <functional>
#include <vector>

namespace culprit {

inline constexpr int maxPipelinePasses = 1000;
inline constexpr int maxPipelineNesting = 32;

/// A pass, or an adaptor such as `function(...)` with what it holds.
struct PipelineElement {
    QString name;
    std::vector<PipelineElement> children;
};

/// Reads the syntax of `-passes=`, leaving out adaptors that hold nothing.
/// Throws InputError if the text is malformed or past the limits above.
std::vector<PipelineElement> parsePipeline(const QString& passes);

/// Replaces aliases such as `default<O2>` by their passes. `print(text)` returns the output of
/// `opt -passes=text -print-pipeline-passes -disable-verify -disable-output`.
QString expandPipeline(const QString& passes, const std::function<QString(const QString&)>& print);

/// An alias also sets thresholds that its passes' names cannot express. These options restore them for
/// the expansion of `passes`; put them before the user's own. None if its aliases differ in level.
QStringList expansionOptions(const QString& passes);

} // namespace culprit
