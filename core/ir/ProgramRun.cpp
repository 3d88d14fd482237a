#include "core/ir/ProgramRun.h"

#include "core/ir/IrHelper.h"
#include "core/support/EnumNames.h"
#include "core/support/MessageJson.h"

#include <algorithm>
#include <csignal>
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

using Stream = QByteArray ProgramRun::*;

Message describeAt(const ProgramRun& run, Stream stream, qsizetype offset) {
    const QByteArray& text = run.*stream;
    // What a program had buffered is lost unless it exits, so missing output says nothing then.
    if (offset == text.size() && !run.exited())
        return run.describeEnding();
    const qsizetype line = text.first(offset).count('\n') + 1;
    const QString quoted = quoteLine(text, offset);
    Message printed = quoted == "\"\"" ? Message::tr("nothing") : Message::verbatim(quoted);
    if (line > 1)
        printed = Message::tr("%1 on line %2").arg(printed, line);
    return (stream == &ProgramRun::errors ? Message::tr("prints %1 to standard error and %2")
                                          : Message::tr("prints %1 and %2"))
        .arg(printed, run.describeEnding());
}

/// A computed NaN may have either sign.
ProgramRun withUnsignedNans(ProgramRun run) {
    run.output.replace("-nan", "nan");
    run.errors.replace("-nan", "nan");
    return run;
}

QByteArray decoded(const QJsonValue& base64) {
    return QByteArray::fromBase64(base64.toString().toLatin1());
}

ProgramRun execute(QJsonObject request, std::chrono::microseconds cpuLimit, IrHelper& helper) try {
    request["cpuMicroseconds"] = qint64{cpuLimit.count()};
    return ProgramRun::fromReply(helper.call("execute", request));
} catch (const HelperError& error) {
    return {.obstacle = error.message()};
}

} // namespace

ProgramRun ProgramRun::fromReply(const QJsonObject& reply) {
    static const QStringList endings{"exited",    "signalled",       "blocked",
                                     "timed-out", "too-much-output", "too-much-memory"};
    return {.ending = enumNamed<Ending>(endings, reply["ending"].toString()).value_or(Ending::NotRun),
            .code = reply["code"].toInt(),
            .output = decoded(reply["output"]),
            .errors = decoded(reply["errors"]),
            .cpuTime = std::chrono::microseconds(reply["cpuMicroseconds"].toInteger()),
            .obstacle = messageFromJson(reply["error"])};
}

bool ProgramRun::endedByItself() const {
    return exited() || (ending == Ending::Signalled && code == SIGABRT);
}

bool ProgramRun::isIdenticalTo(const ProgramRun& other) const {
    return ending == other.ending && code == other.code && output == other.output && errors == other.errors;
}

bool ProgramRun::behavesLike(const ProgramRun& other) const {
    return withUnsignedNans(*this).isIdenticalTo(withUnsignedNans(other));
}

Message ProgramRun::describeEnding() const {
    switch (ending) {
    case Ending::Exited:
        return Message::tr("exits with status %1").arg(code);
    case Ending::Signalled:
        return Message::tr("is killed by signal %1 (%2)").arg(code, sigdescr_np(code));
    case Ending::Blocked:
        return Message::tr(
            "tries to use files, the network, threads or other processes, which the sandbox forbids");
    case Ending::TimedOut:
        return Message::tr("does not end within %1 s of CPU time")
            .arg(QString::number(std::chrono::duration<double>(cpuTime).count(), 'g', 2));
    case Ending::TooMuchOutput:
        return Message::tr("goes over the limit on output");
    case Ending::TooMuchMemory:
        return Message::tr("goes over the limit on memory");
    case Ending::NotRun:
        break;
    }
    return Message::tr("cannot be run: %1").arg(obstacle.withTexts([](const QString& text) {
        return text.trimmed().section('\n', 0, 0);
    }));
}

std::chrono::microseconds ProgramRun::patience(bool quick) const {
    return std::min<std::chrono::microseconds>(quick ? 30ms + 5 * cpuTime : 1s + 20 * cpuTime, 1min);
}

ProgramRun runIr(const QByteArray& ir, std::chrono::microseconds cpuLimit, Circumstances circumstances,
                 IrHelper& helper) {
    return execute({{"ir", QString::fromUtf8(ir)}, {"variation", static_cast<int>(circumstances)}}, cpuLimit,
                   helper);
}

ProgramRun runObject(const QByteArray& object, std::chrono::microseconds cpuLimit, IrHelper& helper) {
    return execute({{"object", QString::fromLatin1(object.toBase64())}}, cpuLimit, helper);
}

Mismatch describeMismatch(const ProgramRun& expected, const ProgramRun& actual) {
    const ProgramRun right = withUnsignedNans(expected);
    const ProgramRun wrong = withUnsignedNans(actual);
    for (const Stream stream : {&ProgramRun::output, &ProgramRun::errors}) {
        if (right.*stream == wrong.*stream)
            continue;
        const qsizetype offset =
            std::ranges::mismatch(right.*stream, wrong.*stream).in1 - (right.*stream).begin();
        return {.expected = describeAt(right, stream, offset), .actual = describeAt(wrong, stream, offset)};
    }
    return {.expected = right.describeEnding(), .actual = wrong.describeEnding()};
}

bool Interpretation::agreesWith(const ProgramRun& expected) const {
    ProgramRun quiet = expected;
    quiet.errors.clear();
    return run && run->behavesLike(quiet);
}

Interpretation interpret(const QByteArray& ir, IrHelper& helper) try {
    const QJsonObject reply = helper.call("interpret", {{"ir", QString::fromUtf8(ir)}});
    if (reply["outcome"] == "undefined")
        return {.undefined = messageFromJson(reply["reason"])};
    if (reply["outcome"] != "defined")
        return {};
    return {.run = ProgramRun{.ending = ProgramRun::Ending::Exited,
                              .code = reply["status"].toInt(),
                              .output = decoded(reply["output"])}};
} catch (const HelperError&) {
    // Like a construct that it does not know, this proves nothing either way.
    return {};
}

} // namespace culprit
