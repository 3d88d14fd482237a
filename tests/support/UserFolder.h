#pragma once

#include "core/support/Files.h"
#include "core/support/Process.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

namespace culprit {

inline QJsonObject jsonOf(const ProcessResult& result) {
    return QJsonDocument::fromJson(result.output).object();
}

/// Runs the real `culprit` with empty working, data and temporary folders, for as long as it lives.
class UserFolder {
public:
    UserFolder() {
        for (const char* name : {"work", "data", "scratch"})
            QDir(m_root.path()).mkdir(name);
    }

    [[nodiscard]] QString path(const QString& name) const { return m_root.filePath(name); }
    [[nodiscard]] QStringList filesIn(const QString& name) const {
        return QDir(path(name)).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }
    void add(const QString& name, const QByteArray& content) const {
        writeFile(path("work/" + name), content);
    }
    void set(const QString& assignment) { m_variables += assignment; }
    void usePrivateCache() { m_variables += "XDG_CACHE_HOME=" + path("cache"); }

    /// The living processes that work in one of the user's folders, with their programs' names.
    [[nodiscard]] QMap<pid_t, QString> processes() const {
        const QString root = QFileInfo(m_root.path()).canonicalFilePath() + '/';
        QMap<pid_t, QString> found;
        for (const QString& process : QDir("/proc").entryList({"[0-9]*"}))
            if (QFile::symLinkTarget("/proc/" + process + "/cwd").startsWith(root))
                found[process.toInt()] =
                    QFileInfo(QFile::symLinkTarget("/proc/" + process + "/exe")).fileName();
        return found;
    }

    [[nodiscard]] Command command(const QStringList& arguments) const {
        const QString program = QCoreApplication::applicationDirPath() + "/culprit";
        return {.program = "env",
                .arguments = m_variables + QStringList{program} + arguments,
                .directory = path("work")};
    }

    /// The words are split as a shell would.
    [[nodiscard]] ProcessResult run(const QString& words) const {
        return runProcess(command(QProcess::splitCommand(words)));
    }

private:
    QTemporaryDir m_root;
    QStringList m_variables{"XDG_DATA_HOME=" + path("data"), "TMPDIR=" + path("scratch")};
};

} // namespace culprit
