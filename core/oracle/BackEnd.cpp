#include "core/oracle/BackEnd.h"

#include "core/oracle/StockFailure.h"

#include <QRegularExpression>

namespace culprit {

BackEnd BackEnd::ofClang(const QString& clang, const QStringList& userArguments) {
    return {clang, userArguments + QStringList{"-Qunused-arguments", "-fno-crash-diagnostics", "-w", "-c",
                                               "-fPIE", "-femulated-tls", "-fno-lto", "-Xclang",
                                               "-disable-llvm-passes", "-x", "ir", "-o", "-", "-"}};
}

BackEnd BackEnd::ofLlc(const QString& llc, QStringList userArguments) {
    static const QRegularExpression decided("^--?(filetype|relocation-model|emulated-tls)");
    userArguments.removeIf([](const QString& option) { return option.contains(decided); });
    return {llc, userArguments +
                     QStringList{"-filetype=obj", "-relocation-model=pic", "-emulated-tls", "-o", "-"}};
}

ProgramRun BackEnd::run(const QByteArray& ir, std::chrono::microseconds cpuLimit, IrHelper& helper,
                        const std::stop_token& stop) const {
    const ProcessResult build = runProcess(stockCommand(program, arguments, ir), stop);
    return build.succeeded()
               ? runObject(build.output, cpuLimit, helper)
               : ProgramRun{.obstacle = Message::tr("its machine code cannot be made for the sandbox")};
}

} // namespace culprit
