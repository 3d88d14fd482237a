#include "core/audit/ProgramAudit.h"

#include "core/input/Compilation.h"
#include "core/input/SourceProgram.h"
#include "core/support/Json.h"
#include "core/ir/IrHelper.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace culprit {
namespace {

using namespace std::chrono_literals;

ProgramPlace placeFrom(const QJsonValue& json) {
    return {json["file"].toString(), json["line"].toInt(), json["function"].toString(),
            json["instruction"].toString()};
}

AuditResult resultFrom(const QJsonObject& reply) {
    if (reply.isEmpty() || reply.contains("error"))
        return {.runs = {ProgramRun::fromReply(reply)}};
    return {.runs = vectorOf(reply["runs"],
                             [](const QJsonValue& run) { return ProgramRun::fromReply(run.toObject()); }),
            .sites = reply["sites"].toInt(),
            .accuses = reply["accuses"].toBool(),
            .accused = placeFrom(reply["accused"]),
            .last = placeFrom(reply["last"]),
            .reached = reply["reached"].toDouble(1)};
}

/// From 1, or 0 if the file spells the instruction otherwise than LLVM prints it.
int lineOf(const ProgramPlace& place, const QByteArrayList& lines) {
    const auto definition = std::ranges::find_if(lines, [&](const QByteArray& line) {
        return line.trimmed().startsWith("define ") && line.contains('@' + place.function.toUtf8() + '(');
    });
    const auto found = std::find_if(definition, lines.end(), [&](const QByteArray& line) {
        const QByteArray written = line.split(';').front().simplified();
        return !written.isEmpty() && place.instruction.toUtf8().startsWith(written);
    });
    return found == lines.end() ? 0 : static_cast<int>(found - lines.begin() + 1);
}

} // namespace

ProgramAudit::ProgramAudit(QString path, QByteArray ir, std::shared_ptr<const SourceProgram> source,
                           IrHelper& helper, std::stop_token stop)
    : m_path(std::move(path)), m_ir(std::move(ir)), m_source(std::move(source)), m_helper(helper),
      m_stop(std::move(stop)), m_reference(runIr(m_ir, referenceCpuLimit, Variation::Plain, helper)) {}

const QByteArray& ProgramAudit::irWithLines() {
    if (m_irWithLines.isEmpty())
        m_irWithLines = m_source ? m_source->frontEndIr({"-gline-tables-only"}, m_helper) : m_ir;
    return m_irWithLines;
}

QJsonObject ProgramAudit::requestFor(const QByteArray& ir, const Order& order) const {
    // A comparison may take six runs, and one call of the helper two minutes.
    const auto limit = std::min<std::chrono::microseconds>(2s + 50 * m_reference.cpuTime, 30s);
    QJsonObject request{{"ir", QString::fromUtf8(ir)},
                        {"check", order.check},
                        {"way", order.way},
                        {"cpuMicroseconds", qint64{limit.count()}}};
    if (order.end)
        request["end"] = *order.end;
    return request;
}

AuditResult ProgramAudit::run(const Order& order) {
    return resultFrom(m_helper.call("audit", requestFor(irWithLines(), order)));
}

AuditResult ProgramAudit::runSanitized() {
    const StockTools& tools = m_helper.tools();
    const QString runtime = QString::fromUtf8(
        runChecked({.program = tools.clang, .arguments = {"-print-file-name=libclang_rt.asan-x86_64.so"}},
                   m_stop)
            .trimmed());
    if (!QFileInfo(runtime).isAbsolute())
        throw ToolchainError("Checking a C or C++ program needs the sanitizers' runtime of " + tools.clang +
                             ". Install libclang-rt-N-dev, where N is its release.");
    QJsonObject request;
    try {
        request = requestFor(m_source->sanitizedIr(m_helper), {"lines"});
    } catch (const InputError&) {
        return {.runs = {{.errors = "clang does not build it with the sanitizers"}}};
    }
    request["command"] = "audit";
    // A helper of its own has the runtime loaded, so the program runs in the same sandbox.
    QProcessEnvironment environment;
    environment.insert("LD_PRELOAD", runtime);
    environment.insert("ASAN_OPTIONS", "detect_leaks=0:symbolize=0:allocator_may_return_null=1:color=never");
    ServerProcess helper({.program = tools.helper}, environment, m_stop);
    const auto reply = helper.exchange(QJsonDocument(request).toJson(QJsonDocument::Compact), 2min);
    return resultFrom(QJsonDocument::fromJson(reply.value_or("")).object());
}

RestrainedProgram ProgramAudit::restrain(const QString& restraint, std::optional<int> end) {
    return restrain(end ? irWithLines() : m_ir, restraint, m_helper, end);
}

RestrainedProgram ProgramAudit::restrain(const QByteArray& ir, const QString& restraint, IrHelper& helper,
                                         std::optional<int> end) {
    QJsonObject request{{"ir", QString::fromUtf8(ir)}, {"restraint", restraint}};
    if (end)
        request["end"] = *end;
    const QJsonObject reply = helper.call("restrain", request);
    return {reply["ir"].toString().toUtf8(), reply["sites"].toInt(), placeFrom(reply["last"])};
}

void ProgramAudit::noteGap(const QString& check, const ProgramRun& run) {
    m_gaps += QString("The check for %1 did not finish: under it, the program %2.")
                  .arg(check, run.describeEnding());
    m_gaps.removeDuplicates();
}

QString ProgramAudit::sentences(const QString& finding, ProgramPlace place, const QString& advice) const {
    constexpr qsizetype shownCharacters = 160;
    QByteArrayList lines;
    if (m_source) {
        for (const ClangJob& job : m_source->jobs())
            if (place.file == "<stdin>" ||
                QFileInfo(job.path()).fileName() == QFileInfo(place.file).fileName())
                lines = job.source().split('\n');
    } else if (!place.instruction.isEmpty()) {
        lines = readIr(m_path).split('\n');
        place.file = QFileInfo(m_path).fileName();
        place.line = lineOf(place, lines);
    }
    QStringList parts{finding +
                      (place.line > 0 ? QString(" (%1:%2).").arg(place.file).arg(place.line) : ".")};
    if (!advice.isEmpty())
        parts += advice;
    QString text = parts.join(' ');
    if (const QString code = QString::fromUtf8(lines.value(place.line - 1)).trimmed(); !code.isEmpty())
        text += QString("\nLine %1: `%2`").arg(place.line).arg(code.left(shownCharacters));
    else if (place.line == 0 && !place.instruction.isEmpty())
        text += QString("\nIn @%1: `%2`").arg(place.function, place.instruction.left(shownCharacters));
    return text;
}

} // namespace culprit
