#pragma once

#include <QString>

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

} // namespace culprit
