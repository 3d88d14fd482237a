#include "ui/widgets/PageParts.h"

#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMessageBox>
#include <QRegularExpression>
#include <QSplitter>
#include <QToolButton>

namespace culprit {
namespace {

class SearchField : public QLineEdit {
protected:
    bool event(QEvent* event) override {
        const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
        if (!isKey || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape || text().isEmpty())
            return QLineEdit::event(event);
        // Accepting the override keeps the key from the window, where it stops a search.
        event->accept();
        if (event->type() == QEvent::KeyPress)
            clear();
        return true;
    }
};

QBoxLayout* filled(QBoxLayout* box, std::initializer_list<BoxPart> parts, const BoxStyle& style) {
    box->setContentsMargins(style.margins);
    box->setSpacing(style.spacing);
    for (const BoxPart& part : parts)
        part.addTo(box);
    return box;
}

} // namespace

BoxPart::BoxPart(QWidget* widget, int stretch)
    : addTo([=](QBoxLayout* box) { box->addWidget(widget, stretch); }) {}

BoxPart::BoxPart(QLayout* layout, int stretch)
    : addTo([=](QBoxLayout* box) { box->addLayout(layout, stretch); }) {}

BoxPart spacer(int size) {
    return BoxPart([size](QBoxLayout* box) { box->addSpacing(size); });
}

BoxPart spring(int stretch) {
    return BoxPart([stretch](QBoxLayout* box) { box->addStretch(stretch); });
}

QBoxLayout* hbox(std::initializer_list<BoxPart> parts, const BoxStyle& style) {
    return filled(new QHBoxLayout, parts, style);
}

QBoxLayout* vbox(std::initializer_list<BoxPart> parts, const BoxStyle& style) {
    return filled(new QVBoxLayout, parts, style);
}

QWidget* widgetWith(QLayout* layout) {
    auto* widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

QFont boldFont(QFont font) {
    font.setBold(true);
    return font;
}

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
    label->setFont(boldFont());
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

QToolButton* flatButton(const QString& text, QObject* receiver, const std::function<void()>& act) {
    auto* button = new QToolButton;
    button->setText(text);
    button->setAutoRaise(true);
    QObject::connect(button, &QToolButton::clicked, receiver, act);
    return button;
}

QComboBox* comboBox(const QString& objectName, const QString& accessibleName, const QStringList& items) {
    auto* box = new QComboBox;
    box->setObjectName(objectName);
    box->setAccessibleName(accessibleName);
    box->addItems(items);
    return box;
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

QToolButton* commandButton(QAction* action, const QString& text) {
    const QString name = action->iconText();
    action->setIconText(text);
    action->setToolTip(QString("%1 (%2)").arg(name, action->shortcut().toString(QKeySequence::NativeText)));
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setAccessibleName(name);
    button->setAutoRaise(true);
    return button;
}

QLineEdit* searchField(const QString& objectName, const QString& hint) {
    auto* field = new SearchField;
    field->setObjectName(objectName);
    field->setPlaceholderText(hint);
    field->setAccessibleName(hint);
    return field;
}

QSplitter* split(Qt::Orientation orientation, QWidget* first, QWidget* second, int firstPercent) {
    auto* splitter = new QSplitter(orientation);
    splitter->setHandleWidth(8);
    splitter->addWidget(first);
    splitter->addWidget(second);
    // Sizes beyond the room there is are scaled down in proportion.
    splitter->setSizes({firstPercent * 100, (100 - firstPercent) * 100});
    return splitter;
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
