#include "core/input/SourceProgram.h"

#include "core/ir/Edits.h"

namespace culprit {
namespace {

QByteArray linked(const std::vector<ClangJob>& jobs,
                  const std::function<QByteArray(const ClangJob&)>& translate, IrHelper& helper) {
    if (jobs.size() == 1)
        return translate(jobs.front());
    QByteArrayList modules;
    for (const ClangJob& job : jobs)
        modules += translate(job);
    return linkModules(modules, helper);
}

} // namespace

SourceProgram::SourceProgram(const QStringList& paths, const QStringList& arguments,
                             const std::stop_token& stop, const StockTools& tools) {
    for (const QString& path : paths)
        m_jobs.emplace_back(path, arguments, stop, tools);
}

QByteArray SourceProgram::frontEndIr(const QStringList& extra, IrHelper& helper) const {
    return linked(m_jobs, [&](const ClangJob& job) { return job.frontEndIr(extra); }, helper);
}

QByteArray SourceProgram::sanitizedIr(IrHelper& helper) const {
    static const QStringList flags{"-S",
                                   "-emit-llvm",
                                   "-w",
                                   "-O0",
                                   "-fno-lto",
                                   "-gline-tables-only",
                                   "-fsanitize=address,undefined",
                                   "-fno-sanitize=vptr",
                                   "-fsanitize-trap=function",
                                   "-fno-sanitize-recover=all",
                                   "-fno-sanitize-address-globals-dead-stripping"};
    return linked(m_jobs, [](const ClangJob& job) { return job.runOrRefuse(flags).output; }, helper);
}

} // namespace culprit
