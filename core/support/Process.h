#pragma once

#include <QProcess>
#include <QStringList>

#include <chrono>
#include <functional>
#include <optional>
#include <stop_token>

namespace culprit {

/// A program and its arguments. Nothing here ever passes through a shell.
struct Command {
    QString program;
    QStringList arguments;
    QByteArray input;
    QString directory;
    std::optional<std::chrono::milliseconds> timeLimit;
    /// Runs in the child just before the program starts.
    std::function<void()> prepareChild;
    /// Receives standard output line by line as it comes.
    std::function<void(const QByteArray&)> onLine;
};

struct ProcessResult {
    /// The signal's number if `crashed`.
    int exitCode = 0;
    bool crashed = false;
    bool timedOut = false;
    QByteArray output;
    QByteArray errors;

    [[nodiscard]] bool succeeded() const { return exitCode == 0 && !crashed && !timedOut; }
};

/// For `Command::prepareChild`, where the user's input decides how much memory a program wants.
void limitToolMemory();

/// Starts the command in a process group of its own, which ends with `process` or with Culprit.
/// Throws ToolchainError if it cannot start.
void startProcess(QProcess& process, const Command& command);

/// Ends the process and whatever it started.
void endProcess(QProcess& process);

/// Runs the command to its end. Throws Stopped soon after `stop` is triggered, or InputError if the program
/// prints without end.
ProcessResult runProcess(const Command& command, const std::stop_token& stop = {});

/// Like runProcess, but returns standard output and throws ToolchainError unless the command succeeds.
QByteArray runChecked(const Command& command, const std::stop_token& stop = {});

} // namespace culprit
