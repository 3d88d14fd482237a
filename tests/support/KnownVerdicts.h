#pragma once

#include "core/investigation/Investigation.h"
#include "core/support/EnumNames.h"
#include "core/support/Files.h"

#include <QFileInfo>
#include <QTemporaryDir>

namespace culprit {

/// A program of tests/core/programs, whose README has the format.
struct KnownVerdict {
    QString file;
    QStringList arguments;
    QString status;
    QString detail;
    QByteArray code;

    static QByteArray triggers() { return readFile(CULPRIT_SOURCE_DIR "/tests/core/programs/triggers.txt"); }

    /// Without a search, which is slow and adds nothing to the verdict.
    [[nodiscard]] Snapshot investigateWith(const Toolchain& toolchain) const {
        const QTemporaryDir folder;
        writeFile(folder.filePath("triggers.h"), triggers());
        writeFile(folder.filePath(file), code);
        Request request{.inputPath = folder.filePath(file), .arguments = arguments, .evaluations = 0};
        if (arguments.front() == "--tool") {
            request.tool = ToolKind::Llc;
            request.arguments = arguments.sliced(2);
        }
        return investigate(request, toolchain);
    }

    static QString statusOf(const Snapshot& result) {
        const bool lacksOnlySearch = result.status == Status::NoWitnesses && result.reproducer;
        return nameIn(statusNames, lacksOnlySearch ? Status::Localized : result.status);
    }

    [[nodiscard]] bool hasDetail(const Snapshot& result) const {
        if (result.failure)
            return detail == result.failure->pass || detail == toString(result.failure->stage);
        const qsizetype mark = code.indexOf("/*!*/");
        return result.message.english().contains(detail) &&
               (mark < 0 || result.message.english().contains(
                                QString("(%1:%2)").arg(file).arg(code.first(mark).count('\n') + 1)));
    }
};

inline std::vector<KnownVerdict> knownVerdicts() {
    const QString folder = CULPRIT_SOURCE_DIR "/tests/core/programs";
    std::vector<KnownVerdict> programs;
    for (const QString& file : filesUnder(folder, {"*-at-fault.txt"}))
        for (const QByteArray& line : readFile(folder + '/' + file).split('\n')) {
            if (line.startsWith("=== ")) {
                const QStringList fields = QString::fromUtf8(line.sliced(4)).split(" | ");
                programs.push_back({fields[0], fields[1].split(' '), fields[2], fields[3]});
            } else {
                programs.back().code += line + '\n';
            }
        }
    return programs;
}

} // namespace culprit
