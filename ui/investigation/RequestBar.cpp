#include "ui/investigation/RequestBar.h"

#include "ui/intake/Draft.h"
#include "ui/investigation/Fields.h"
#include "ui/models/Wording.h"

#include <QFileInfo>
#include <QLineEdit>
#include <QProcess>

namespace culprit {

RequestBar::RequestBar(Draft& draft) : m_draft(draft) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    m_input = addField<QLineEdit>(*row, "input", tr("Input"), 2);
    m_arguments = addField<QLineEdit>(*row, "arguments", tr("Arguments"), 4);
    m_arguments->setPlaceholderText(tr("For opt or clang, such as -passes=sroa,gvn or -O2"));
    m_arguments->setToolTip(tr("No shell reads them. Only double quotes group words."));
    for (QLineEdit* field : {m_input, m_arguments}) {
        // Dropped files go to the window.
        field->setAcceptDrops(false);
        connect(field, &QLineEdit::returnPressed, this, &RequestBar::submitted);
    }
    connect(m_input, &QLineEdit::textEdited, &draft, &Draft::editInput);
    connect(m_arguments, &QLineEdit::textEdited, &draft,
            [&draft](const QString& text) { draft.editArguments(QProcess::splitCommand(text)); });
    connect(&draft, &Draft::changed, this, &RequestBar::refresh);
    refresh();
}

void RequestBar::focusInput() {
    m_input->setFocus(Qt::ShortcutFocusReason);
}

void RequestBar::focusArguments() {
    m_arguments->setFocus(Qt::ShortcutFocusReason);
}

void RequestBar::refresh() {
    const Request& request = m_draft.request();
    const bool isKept = !request.title.isEmpty();
    m_input->setPlaceholderText(isKept ? tr("%1, as saved").arg(QFileInfo(request.title).fileName())
                                       : tr("A .ll, .bc, C or C++ file, or a report"));
    if (const QString path = isKept ? QString() : request.inputPath; path != m_input->text())
        m_input->setText(path);
    if (QProcess::splitCommand(m_arguments->text()) != request.arguments) {
        m_arguments->setText(argumentText(request.arguments));
        m_arguments->setCursorPosition(0);
    }
}

} // namespace culprit
