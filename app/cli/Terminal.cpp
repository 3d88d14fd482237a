#include "app/cli/Terminal.h"

#include "core/support/Error.h"
#include "core/support/PlainText.h"

#include <QJsonDocument>

#include <iostream>
#include <unistd.h>

namespace culprit::cli {
namespace {

constexpr const char* eraseLine = "\r\033[K";

} // namespace

ExitStatus exitStatusOf(Status status) {
    switch (status) {
    case Status::NotReproduced:
    case Status::ProgramAtFault:
        return ExitStatus::NotReproduced;
    case Status::Undecided:
        return ExitStatus::Undecided;
    default:
        return ExitStatus::Done;
    }
}

void printBytes(const QByteArray& bytes) {
    if (!(std::cout << bytes.toStdString() << std::flush))
        throw ToolchainError(Message::tr("Cannot write to standard output: %1").arg(qt_error_string()));
}

void print(const QString& text) {
    printBytes(withoutControls(text).toUtf8());
}

void printError(const Message& message) {
    std::cerr << "culprit: " << withoutControls(message.translated()).toStdString() << '\n';
}

void printJson(const QJsonObject& json) {
    // JSON escapes only the first 32 of the characters that a terminal obeys.
    QString text;
    for (const QChar letter : QString::fromUtf8(QJsonDocument(json).toJson()))
        if (isControl(letter.unicode()))
            text += QString::asprintf("\\u%04x", letter.unicode());
        else
            text += letter;
    printBytes(text.toUtf8());
}

ProgressLine::~ProgressLine() {
    if (isatty(STDERR_FILENO) != 0 && !m_step.isEmpty())
        std::cerr << eraseLine;
}

void ProgressLine::show(const Message& message, const QString& detail) {
    const QString step = message.translated();
    constexpr int millisecondsBetweenLogLines = 15'000;
    const std::string line = withoutControls(detail.isEmpty() ? step : step + ": " + detail).toStdString();
    if (isatty(STDERR_FILENO) != 0) {
        std::cerr << eraseLine << line;
    } else if (step != m_step || m_sinceLogged.hasExpired(millisecondsBetweenLogLines)) {
        std::cerr << line << '\n';
        m_sinceLogged.start();
    }
    m_step = step;
}

BuildObserver ProgressLine::buildObserver() {
    return [this](const BuildProgress& progress) {
        QString detail = QString("%1%").arg(qRound(100 * progress.fraction));
        if (const auto seconds = progress.secondsLeft)
            detail += Message::tr(", about %1 min %2 s left").arg(*seconds / 60, *seconds % 60).translated();
        show(progress.step, detail);
    };
}

Toolchain prepareToolchain(const std::stop_token& stop, const QString& name) {
    ProgressLine line;
    return Toolchain::prepare(line.buildObserver(), stop, ToolchainSpec::named(name));
}

} // namespace culprit::cli
