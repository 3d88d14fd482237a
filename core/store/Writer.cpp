#include "core/store/Writer.h"

#include <QCoreApplication>
#include <QFile>

namespace culprit {
namespace {

/// Empty if there is no such process, or it has died and not been reaped.
QString writerOf(qint64 process) {
    // Counted from the end of the process's name, which may hold anything. See proc(5).
    constexpr int stateField = 0;
    constexpr int startTimeField = 19;
    QFile file(QString("/proc/%1/stat").arg(process));
    if (!file.open(QIODevice::ReadOnly))
        return {};
    const QStringList fields = QString::fromUtf8(file.readAll()).section(") ", -1).split(' ');
    return fields.value(stateField) == "Z" ? QString()
                                           : QString("%1 %2").arg(process).arg(fields.value(startTimeField));
}

} // namespace

QString thisWriter() {
    return writerOf(QCoreApplication::applicationPid());
}

bool isAlive(const QString& writer) {
    return !writer.isEmpty() && writerOf(writer.section(' ', 0, 0).toLongLong()) == writer;
}

} // namespace culprit
