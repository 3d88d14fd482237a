#pragma once

#include "core/store/StoreReference.h"
#include "ui/library/EntryList.h"

class QLabel;

namespace culprit {

/// The saved investigations, with buttons to open, compare and delete them.
class RecentList : public EntryList {
    Q_OBJECT

public:
    explicit RecentList(const QString& storePath);

signals:
    void compareRequested(const culprit::StoreReference& first, const culprit::StoreReference& second);

private:
    void askToDelete();
    void remove(const std::vector<Store::Entry>& entries);

    QLabel* m_problem;
    JobQueue m_deleting;
};

} // namespace culprit
