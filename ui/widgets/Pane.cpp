#include "ui/widgets/Pane.h"

#include <QBoxLayout>
#include <QLabel>

namespace culprit {

Pane::Pane(const QString& title) : m_heading(new QLabel(title)), m_header(new QHBoxLayout) {
    QFont bold;
    bold.setBold(true);
    m_heading->setFont(bold);
    m_heading->setMinimumHeight(m_heading->fontMetrics().height() + 11);
    m_header->setSpacing(12);
    m_header->addWidget(m_heading);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(m_header);
}

void Pane::setBody(QWidget* body) {
    m_heading->setBuddy(body);
    body->setAccessibleName(m_heading->text().remove('&'));
    layout()->addWidget(body);
}

void Pane::addToHeader(QWidget* widget, int stretch) {
    m_header->addWidget(widget, stretch);
}

QLabel* plainLabel(const QString& objectName, Qt::Alignment alignment) {
    auto* label = new QLabel;
    label->setObjectName(objectName);
    label->setTextFormat(Qt::PlainText);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setAlignment(alignment | Qt::AlignVCenter);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return label;
}

} // namespace culprit
