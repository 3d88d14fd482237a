#pragma once

#include <QJsonArray>
#include <QJsonObject>

// Each writer takes an investigation's JSON. Any string in it may be a stranger's text.
namespace culprit::formats {

QString markdown(const QJsonObject& investigation);
QString lit(const QJsonObject& investigation);
QString html(const QJsonObject& investigation);
QString sarif(const QJsonObject& investigation);
QString csv(const QJsonObject& investigation);

/// Such as "[gvn] Assertion `…` failed".
QString title(const QJsonObject& investigation);
/// The reproducer's IR, without the lines that name its file.
QString reproducerIr(const QJsonObject& investigation);
/// `opt` with the reproducer's arguments.
QString reproducerCommand(const QJsonObject& investigation);
/// The counterexample, or else what the compiler printed.
QString failureDetails(const QJsonObject& investigation);

struct Source {
    /// "c" or "cpp".
    QString language;
    QString code;
    QString command;
};

/// The C or C++ that the IR came from. Its code is empty if there was none.
Source originalSource(const QJsonObject& investigation);
/// One a line. They say how the input was read and changed, and what weakens the result.
QString notes(const QJsonObject& investigation);
/// The first ten.
QJsonArray leadingFunctions(const QJsonObject& investigation);
/// The root of LLVM's source at the release's tag.
QString sourceRoot(const QJsonObject& investigation);
/// Empty for a file that is not LLVM's.
QString permalink(const QJsonObject& investigation, const QJsonValue& suspect);
/// "GVN.cpp:120".
QString place(const QJsonValue& suspect);

} // namespace culprit::formats
