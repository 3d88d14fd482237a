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
/// What a reader must know first: a stage other than the optimizer, or that no bug is shown. Often empty.
QString caveat(const QJsonObject& investigation);
/// The symptom and its proof, or else what the compiler printed; and the frames of a stock tool.
QString failureDetails(const QJsonObject& investigation);

struct Source {
    /// "llvm", "c" or "cpp".
    QString language;
    QString code;
    QString command;
};

/// The tool that fails and its arguments, without a file.
QString reproducerCommand(const QJsonObject& investigation);
/// What fails, without the lines that name its file. Its code is empty if there is none.
Source reproducer(const QJsonObject& investigation);
/// The C or C++ that the IR came from. Its code is empty if there was none, or if that is the reproducer.
/// Code from a report has no command.
Source originalSource(const QJsonObject& investigation);
/// One a line. They say how the input was read and changed, and what weakens the result.
QString notes(const QJsonObject& investigation);
/// The first ten.
QJsonArray leadingFunctions(const QJsonObject& investigation);
/// The root of LLVM's source at the release's tag. Empty if the release is not known.
QString sourceRoot(const QJsonObject& investigation);
/// Empty without that root, and for a file that is not LLVM's.
QString permalink(const QJsonObject& investigation, const QJsonValue& suspect);
/// "GVN.cpp:120".
QString place(const QJsonValue& suspect);

} // namespace culprit::formats
