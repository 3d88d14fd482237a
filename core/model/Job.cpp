#include "core/model/Job.h"

#include "core/support/EnumNames.h"

#include <QFileInfo>

namespace culprit {

QStringList commandWords(const Job& job) {
    // Only this name of the driver links the C++ library.
    const QString program =
        job.tool == ToolKind::Clang && job.language == "cpp" ? "clang++" : nameIn(toolNames, job.tool);
    return QStringList(program) << job.arguments << "reproducer." + job.language;
}

QString languageOf(const QString& path) {
    static const QStringList cxx{"cc", "cp", "cpp", "cxx", "c++", "ii"};
    const QString suffix = QFileInfo(path).suffix();
    // As for clang, only the letter case tells these two apart.
    if (suffix == "C" || cxx.contains(suffix.toLower()))
        return "cpp";
    return suffix == "c" || suffix.toLower() == "i" ? "c" : "";
}

} // namespace culprit
