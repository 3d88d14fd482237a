#pragma once

#include "core/triage/Triage.h"

namespace culprit {

/// The files of an unfinished queue that gave no investigation. The store has no trace of those, so without
/// this they would be tried again after every stop. Losing it costs only that.
class SetAside {
public:
    SetAside(const QString& folder, const Toolchain& toolchain);

    /// Gives the file its earlier outcome, if it had one with this content.
    void recall(QueuedFile& file, const QByteArray& content) const;
    void add(const QueuedFile& file, const QByteArray& content) const;
    /// Once the queue is finished, so that the next run gives them another chance.
    void clear() const;

private:
    [[nodiscard]] QString recordOf(const QueuedFile& file, const QByteArray& content) const;

    QString m_folder;
};

} // namespace culprit
