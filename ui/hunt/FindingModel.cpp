#include "ui/hunt/FindingModel.h"

#include "ui/library/EntryModel.h"
#include "ui/models/Roles.h"
#include "ui/models/Wording.h"

#include <QFont>
#include <QGuiApplication>
#include <QPalette>

namespace culprit {

void FindingModel::setFindings(const std::vector<HuntFinding>& findings) {
    const auto common =
        std::ranges::mismatch(m_findings, findings, {}, &HuntFinding::input, &HuntFinding::input);
    if (common.in1 != m_findings.end()) {
        beginResetModel();
        m_findings = findings;
        endResetModel();
        return;
    }
    const int kept = rowCount();
    std::copy_n(findings.begin(), kept, m_findings.begin());
    if (kept > 0)
        emit dataChanged(index(0, HitsColumn), index(kept - 1, HitsColumn));
    if (common.in2 == findings.end())
        return;
    beginInsertRows({}, kept, static_cast<int>(findings.size()) - 1);
    m_findings = findings;
    endInsertRows();
}

int FindingModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_findings.size());
}

int FindingModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : WriteUpColumn + 1;
}

QVariant FindingModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("ID"),        tr("Failure"),         tr("Pass"),
                       tr("Signature"), tr("Leading suspect"), tr("Hits")}
        .value(section);
}

QVariant FindingModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const HuntFinding& shown = finding(index.row());
    const bool isLink = index.column() == WriteUpColumn;
    if (role == Qt::DisplayRole)
        return isLink ? tr("Write-up") : cells(shown)[index.column()];
    if (role == Qt::ToolTipRole && !isLink)
        return plainToolTip(cells(shown)[index.column()]);
    if (role == CopyRole)
        return cells(shown).join('\t');
    if (role == Qt::ForegroundRole && isLink)
        return QGuiApplication::palette().link();
    if (role == Qt::FontRole && isLink) {
        QFont font;
        font.setUnderline(true);
        return font;
    }
    return {};
}

QStringList FindingModel::cells(const HuntFinding& finding) {
    return {QString::number(finding.id),
            EntryModel::kindText(toString(finding.kind)),
            finding.pass,
            finding.signature.simplified(),
            finding.suspects.empty() ? QString() : finding.suspects.front().function,
            QString::number(finding.hits)};
}

} // namespace culprit
