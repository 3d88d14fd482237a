#include "core/oracle/ProgramRun.h"

#include "core/toolchain/IrService.h"

#include <QHash>

#include <algorithm>
#include <cstring>

namespace culprit {
namespace {

using namespace std::chrono_literals;

/// The line of `output` that holds `offset`, quoted and cut to a readable length.
QString quoteLine(const QByteArray& output, qsizetype offset) {
    constexpr qsizetype reach = 60;
    const qsizetype lineStart = output.first(offset).lastIndexOf('\n') + 1;
    const qsizetype newline = output.indexOf('\n', offset);
    const qsizetype lineEnd = newline < 0 ? output.size() : newline + 1;
    const qsizetype start = std::max(lineStart, offset - reach);
    const qsizetype end = std::min(lineEnd, offset + reach);
    QString text = start > lineStart ? "…" : "";
    for (const QChar character : QString::fromUtf8(output.sliced(start, end - start))) {
        if (character == '\n')
            text += "\\n";
        else if (character.category() == QChar::Other_Control)
            text += QString::asprintf("\\x%02x", character.unicode());
        else
            text += character;
    }
    return '"' + text + (end < lineEnd ? "…\"" : "\"");
}

QString describeAt(const ProgramRun& run, qsizetype offset) {
    // What a program had buffered is lost unless it exits, so missing output says nothing then.
    if (offset == run.output.size() && !run.exited())
        return run.describeEnding();
    const qsizetype line = run.output.first(offset).count('\n') + 1;
    QString printed = run.output.isEmpty() ? "nothing" : quoteLine(run.output, offset);
    if (line > 1)
        printed =
            QString("%1 on line %2").arg(printed == "\"\"" ? "nothing" : printed, QString::number(line));
    return "prints " + printed + " and " + run.describeEnding();
}

} // namespace

ProgramRun ProgramRun::fromReply(const QJsonObject& reply) {
    static const QHash<QString, Ending> endings{{"exited", Ending::Exited},
                                                {"signalled", Ending::Signalled},
                                                {"blocked", Ending::Blocked},
                                                {"timed-out", Ending::TimedOut},
                                                {"too-much-output", Ending::TooMuchOutput},
                                                {"too-much-memory", Ending::TooMuchMemory}};
    // A computed NaN may have either sign.
    return {.ending = endings.value(reply["ending"].toString(), Ending::NotRun),
            .code = reply["code"].toInt(),
            .output = QByteArray::fromBase64(reply["output"].toString().toLatin1()).replace("-nan", "nan"),
            .errors = reply["errors"].toString(reply["error"].toString()),
            .cpuTime = std::chrono::microseconds(reply["cpuMicroseconds"].toInteger())};
}

bool ProgramRun::behavesLike(const ProgramRun& other) const {
    return ending == other.ending && code == other.code && output == other.output;
}

QString ProgramRun::describeEnding() const {
    switch (ending) {
    case Ending::Exited:
        return QString("exits with status %1").arg(code);
    case Ending::Signalled:
        return QString("is killed by signal %1 (%2)").arg(code).arg(sigdescr_np(code));
    case Ending::Blocked:
        return "tries to use files, the network, threads or other processes, which the sandbox forbids";
    case Ending::TimedOut:
        return QString("does not end within %1 s of CPU time")
            .arg(std::chrono::duration<double>(cpuTime).count(), 0, 'g', 2);
    case Ending::TooMuchOutput:
        return "goes over the limit on output";
    case Ending::TooMuchMemory:
        return "goes over the limit on memory";
    case Ending::NotRun:
        break;
    }
    return "cannot be run: " + errors.trimmed().section('\n', 0, 0);
}

std::chrono::microseconds ProgramRun::patience(bool quick) const {
    return std::min<std::chrono::microseconds>(quick ? 30ms + 5 * cpuTime : 1s + 20 * cpuTime, 1min);
}

ProgramRun runIr(const QByteArray& ir, std::chrono::microseconds cpuLimit, Variation variation,
                 IrService& service) {
    return ProgramRun::fromReply(service.call("execute", {{"ir", QString::fromUtf8(ir)},
                                                          {"cpuMicroseconds", qint64{cpuLimit.count()}},
                                                          {"variation", static_cast<int>(variation)}}));
}

QJsonObject objectRunRequest(const QByteArray& object, std::chrono::microseconds cpuLimit) {
    return {{"object", QString::fromLatin1(object.toBase64())},
            {"cpuMicroseconds", qint64{cpuLimit.count()}}};
}

Mismatch describeMismatch(const ProgramRun& expected, const ProgramRun& actual) {
    if (expected.output == actual.output)
        return {.subject = "the program",
                .expected = expected.describeEnding(),
                .actual = actual.describeEnding()};
    const qsizetype offset =
        std::ranges::mismatch(expected.output, actual.output).in1 - expected.output.begin();
    return {.subject = "the program",
            .expected = describeAt(expected, offset),
            .actual = describeAt(actual, offset)};
}

std::optional<QString> findUndefinedBehaviour(const QByteArray& ir, IrService& service) {
    const QJsonObject reply = service.call("interpret", {{"ir", QString::fromUtf8(ir)}});
    if (reply["outcome"] != "undefined")
        return std::nullopt;
    return reply["reason"].toString();
}

} // namespace culprit
