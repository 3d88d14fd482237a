#include "core/oracle/ScriptOracle.h"

#include "core/support/Error.h"
#include "core/support/Files.h"
#include "core/support/Process.h"
#include "core/support/ScratchFolder.h"

#include <QFileInfo>

namespace culprit {

ScriptOracle::ScriptOracle(const QString& path, std::chrono::milliseconds timeLimit)
    : m_path(QFileInfo(path).absoluteFilePath()), m_timeLimit(timeLimit) {
    const QFileInfo script(m_path);
    if (!script.isFile())
        throw InputError(Message::tr("There is no oracle script at %1.").arg(path));
    if (!script.isExecutable())
        throw InputError(
            Message::tr("The oracle script %1 is not executable. Use `chmod +x` on it.").arg(path));
}

Judgement ScriptOracle::judge(const Comparison& comparison, IrHelper&, const std::stop_token& stop) const {
    const QByteArray key = irDigest(comparison.before) + irDigest(comparison.after);
    if (const auto known = m_judgements.find(key))
        return *known;
    Judgement judgement = ask(comparison, stop);
    m_judgements.insert(key, judgement);
    return judgement;
}

Judgement ScriptOracle::ask(const Comparison& comparison, const std::stop_token& stop) const {
    const ScratchFolder scratch;
    const QStringList files{scratch.filePath("before.ll"), scratch.filePath("after.ll")};
    writeFile(files[0], comparison.before);
    writeFile(files[1], comparison.after);
    const ProcessResult result =
        runProcess({.program = m_path, .arguments = files, .timeLimit = m_timeLimit}, stop);

    if (result.timedOut)
        return {.reason = Message::tr("the oracle script did not end within %1 s")
                              .arg(std::chrono::duration<double>(m_timeLimit).count())};
    if (result.crashed)
        return {.reason = Message::tr("the oracle script was killed by signal %1").arg(result.exitCode)};
    // A shell's statuses for a command that cannot be run or is not found.
    if (result.exitCode == 126 || result.exitCode == 127)
        return {.reason = Message::tr("the oracle script could not run a command: %1")
                              .arg(QString::fromUtf8(result.errors).trimmed().section('\n', -1))};
    if (result.exitCode != 0)
        return {.verdict = Correctness::Correct};
    constexpr qsizetype shownBytes = 500;
    const QString said = QString::fromUtf8(result.output.right(shownBytes)).trimmed();
    return {.verdict = Correctness::Wrong,
            .mismatch = Mismatch{.expected = Message::tr("the script finds no bug"),
                                 .actual = said.isEmpty() ? Message::tr("the script finds the bug")
                                                          : Message::verbatim(said)}};
}

} // namespace culprit
