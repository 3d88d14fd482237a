#pragma once

#include "core/triage/SideBySide.h"

#include <QTreeView>

class QStandardItemModel;

namespace culprit {

/// The settings, failures and totals of two investigations. Those that differ are bold.
class FactTree : public QTreeView {
    Q_OBJECT

public:
    FactTree();

    void setFacts(const SideBySide& comparison, bool withEqual);

private:
    static QString labelOf(const QString& name);
    static QString valueText(const QString& name, const QString& value);
    void addSection(const QString& title, const std::vector<SideBySide::Fact>& facts, bool withEqual);

    QStandardItemModel* m_model;
};

} // namespace culprit
