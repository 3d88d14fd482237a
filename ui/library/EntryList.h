#pragma once

#include "core/store/Store.h"
#include "ui/widgets/ItemView.h"
#include "ui/work/JobQueue.h"

#include <QTimer>
#include <QWidget>

class QLineEdit;

namespace culprit {

class EntryModel;

/// A store's investigations under a filter. While it is shown, it follows what any process saves there.
class EntryList : public QWidget {
    Q_OBJECT

public:
    EntryList(const QString& title, const QString& storePath);

    void setStore(const QString& storePath);
    [[nodiscard]] const QString& storePath() const { return m_storePath; }
    [[nodiscard]] TableView* table() const { return m_table; }
    /// It goes after the filter, and like the filter is shown only if there are entries.
    void addToHeader(QWidget* widget);
    /// Oldest first.
    [[nodiscard]] std::vector<Store::Entry> selected() const;
    /// Reads the store again if it may have changed.
    void poll();

signals:
    void activated(qint64 id);
    void selectionChanged();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void refresh();

    QString m_storePath;
    /// Of the file as it was read. Empty if it has to be read again in any case.
    QByteArray m_stamp;
    bool m_isReading = false;
    bool m_hasRead = false;
    Message m_error;
    EntryModel* m_model;
    QLineEdit* m_filter;
    QWidget* m_tools;
    TableView* m_table;
    QTimer m_timer;
    JobQueue m_jobs;
};

} // namespace culprit
