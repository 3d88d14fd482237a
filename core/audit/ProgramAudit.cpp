#include "core/audit/ProgramAudit.h"

#include "core/input/Compilation.h"
#include "core/input/SourceProgram.h"
#include "core/ir/IrHelper.h"

#include <QFileInfo>

namespace culprit {
namespace {

using namespace std::chrono_literals;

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
      m_stop(std::move(stop)), m_reference(runIr(m_ir, referenceCpuLimit, Circumstances::Plain, helper)) {}

const QByteArray& ProgramAudit::irWithLines() {
    if (m_irWithLines.isEmpty())
        m_irWithLines = m_source ? m_source->frontEndIr({"-gline-tables-only"}, m_helper) : m_ir;
    return m_irWithLines;
}

std::chrono::microseconds ProgramAudit::cpuLimit() const {
    // A comparison may take six runs, and one call of the helper two minutes.
    return std::min<std::chrono::microseconds>(2s + 50 * m_reference.cpuTime, 30s);
}

AuditResult ProgramAudit::run(const AuditOrder& order) {
    return auditIr(irWithLines(), order, cpuLimit(), m_helper);
}

AuditResult ProgramAudit::runSanitized() {
    const StockTools& tools = m_helper.tools();
    const QString runtime = QString::fromUtf8(
        runChecked({.program = tools.clang, .arguments = {"-print-file-name=libclang_rt.asan-x86_64.so"}},
                   m_stop)
            .trimmed());
    if (!QFileInfo(runtime).isAbsolute())
        throw ToolchainError(Message::tr("Checking a C or C++ program needs the sanitizers' runtime of %1. "
                                         "Install libclang-rt-N-dev, where N is its release.")
                                 .arg(tools.clang));
    QByteArray ir;
    try {
        ir = m_source->sanitizedIr(m_helper);
    } catch (const InputError&) {
        return {.runs = {{.obstacle = Message::tr("clang does not build it with the sanitizers")}}};
    }
    // A helper of its own has the runtime loaded, so the program runs in the same sandbox.
    IrHelper sanitizing(m_stop, tools, runtime);
    return auditIr(ir, {"lines"}, cpuLimit(), sanitizing);
}

RestrainedProgram ProgramAudit::restrain(const QString& restraint, std::optional<int> end) {
    RestrainedProgram restrained = restrainIr(end ? irWithLines() : m_ir, restraint, m_helper, end);
    if (!restrained.obstacle.isEmpty())
        noteGap(Message::verbatim(restraint), {.obstacle = restrained.obstacle});
    return restrained;
}

void ProgramAudit::noteGap(const Message& check, const ProgramRun& run) {
    m_gaps =
        withoutRepeats(m_gaps << Message::tr("The check for %1 did not finish: under it, the program %2.")
                                     .arg(check, run.describeEnding()));
}

Message ProgramAudit::sentences(const Message& finding, ProgramPlace place, const Message& advice) const {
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
    const Message placed = place.line > 0 ? Message::tr("%1 (%2:%3).").arg(finding, place.file, place.line)
                                          : Message::tr("%1.").arg(finding);
    Message quotation;
    if (const QString code = QString::fromUtf8(lines.value(place.line - 1)).trimmed(); !code.isEmpty())
        quotation = Message::tr("Line %1: `%2`").arg(place.line, code.left(shownCharacters));
    else if (place.line == 0 && !place.instruction.isEmpty())
        quotation = Message::tr("In @%1: `%2`").arg(place.function, place.instruction.left(shownCharacters));
    return Message::lines({Message::sentences({placed, advice}), quotation});
}

} // namespace culprit
