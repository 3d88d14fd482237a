#include "core/oracle/OptJob.h"

namespace culprit {

constexpr QLatin1String passesFlag("-passes=");

Job optJob(const QByteArray& ir, const QString& passes, const QStringList& options) {
    return {ir, passes.isEmpty() ? options : QStringList{passesFlag + passes} + options};
}

QString passesOf(const Job& job) {
    const QString first = job.arguments.value(0);
    return first.startsWith(passesFlag) ? first.sliced(passesFlag.size()) : QString();
}

QStringList optionsOf(const Job& job) {
    return job.arguments.mid(passesOf(job).isEmpty() ? 0 : 1);
}

void setPasses(Job& job, const QString& passes) {
    job = optJob(job.input, passes, optionsOf(job));
}

} // namespace culprit
