#include "ui/widgets/PageParts.h"

#include <QMessageBox>
#include <QRegularExpression>

namespace culprit {

QString withoutMnemonic(QString text) {
    static const QRegularExpression mnemonic(R"(\(&\w\)|&)");
    return text.remove(mnemonic);
}

QLabel* pageTitle(const QString& text) {
    auto* label = new QLabel(text);
    QFont large;
    large.setPointSizeF(label->font().pointSizeF() * 1.6);
    label->setFont(large);
    return label;
}

QLabel* sectionTitle(const QString& text, QWidget* body) {
    auto* label = new QLabel(text);
    QFont bold;
    bold.setBold(true);
    label->setFont(bold);
    if (body) {
        label->setBuddy(body);
        body->setAccessibleName(withoutMnemonic(text));
    }
    return label;
}

QLabel* paragraph(const QString& objectName, const QString& text) {
    auto* label = new QLabel;
    label->setObjectName(objectName);
    label->setTextFormat(Qt::PlainText);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setWordWrap(true);
    // Or a long path, which cannot wrap, would widen the window.
    label->setMinimumWidth(1);
    label->setText(text);
    if (text.isEmpty())
        label->hide();
    return label;
}

void showText(QLabel* label, const QString& text) {
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

QPushButton* pushButton(const QString& objectName, const QString& text, QObject* receiver,
                        const std::function<void()>& act) {
    auto* button = new QPushButton(text);
    button->setObjectName(objectName);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, receiver, act);
    return button;
}

void confirm(QWidget* parent, const QString& question, const QString& verb,
             const std::function<void()>& act) {
    auto* box = new QMessageBox(QMessageBox::Question, "Culprit", {}, QMessageBox::Cancel, parent);
    box->setTextFormat(Qt::PlainText);
    box->setText(question);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setDefaultButton(QMessageBox::Cancel);
    QPushButton* yes = box->addButton(verb, QMessageBox::DestructiveRole);
    yes->setObjectName("confirm");
    QObject::connect(yes, &QPushButton::clicked, parent, act);
    box->open();
}

} // namespace culprit
