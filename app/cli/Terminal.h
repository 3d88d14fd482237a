#pragma once

#include "core/model/Status.h"
#include "core/toolchain/Toolchain.h"

#include <QElapsedTimer>
#include <QJsonObject>

namespace culprit::cli {

enum class ExitStatus { Done = 0, NotReproduced = 1, BadInput = 2, Internal = 3, Undecided = 4 };

/// For a command whose investigation ended so.
ExitStatus exitStatusOf(Status status);

/// Exactly these, whereas `print` masks control characters.
void printBytes(const QByteArray& bytes);
void print(const QString& text);
void printError(const Message& message);
void printJson(const QJsonObject& json);

/// Progress on standard error: one line that is rewritten on a terminal, and an occasional line in a log.
class ProgressLine {
public:
    ProgressLine() = default;
    ~ProgressLine();
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;

    void show(const Message& step, const QString& detail = {});
    /// Shows a build's progress for as long as this lives.
    [[nodiscard]] BuildObserver buildObserver();

private:
    QString m_step;
    QElapsedTimer m_sinceLogged;
};

/// Toolchain::prepare with its progress shown.
Toolchain prepareToolchain(const std::stop_token& stop, const QString& name = llvmRelease);

} // namespace culprit::cli
