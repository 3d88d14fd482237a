#include "ui/hunt/FindingModel.h"

#include "ui/models/Wording.h"

#include <QFont>
#include <QGuiApplication>
#include <QPalette>

namespace culprit {

FindingModel::FindingModel(QObject* parent)
    : LiveTableModel(
          {tr("ID"), tr("Failure"), tr("Pass"), tr("Signature"), tr("Leading suspect"), tr("Hits"), {}},
          parent) {}

QVariant FindingModel::cell(int row, int column, int role) const {
    const HuntFinding& shown = m_rows[row];
    const bool isLink = column == WriteUpColumn;
    if (role == Qt::DisplayRole)
        return isLink ? tr("Write-up") : cells(shown)[column];
    if (role == Qt::ToolTipRole && !isLink)
        return plainToolTip(cells(shown)[column]);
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
    return {finding.id == 0 ? QString() : QString::number(finding.id),
            kindText(toString(finding.kind)),
            finding.pass,
            describe(finding.signature).translated().simplified(),
            finding.suspects.empty() ? QString() : finding.suspects.front().function,
            QString::number(finding.hits)};
}

} // namespace culprit
