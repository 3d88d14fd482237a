#pragma once

#include "core/hunt/Hunt.h"
#include "core/support/LockFile.h"

#include <QDir>
#include <QJsonObject>

namespace culprit {

/// Where one hunt keeps its state, locked for as long as this lives. Every file is replaced atomically.
class HuntFolder {
public:
    /// Throws InputError, changing nothing, if the folder is in use, is damaged, is from a newer Culprit, or
    /// holds a hunt with another toolchain or method.
    HuntFolder(const HuntRequest& request, const QString& toolchain);

    [[nodiscard]] QString path() const { return m_folder.path(); }

    /// Small, and all that a hunt must not lose. Empty for a new hunt.
    [[nodiscard]] const QJsonObject& savedRecord() const { return m_record; }
    void saveRecord(QJsonObject record) const;

    /// Large, and only helps the search. Empty if there is none.
    [[nodiscard]] QJsonObject savedQueue() const;
    void saveQueue(const QJsonObject& queue) const;

    /// Returns its path.
    QString saveReproducer(std::size_t number, const QByteArray& ir) const;

private:
    QDir m_folder;
    LockFile m_lock;
    QString m_toolchain;
    QString m_method;
    QJsonObject m_record;
};

} // namespace culprit
