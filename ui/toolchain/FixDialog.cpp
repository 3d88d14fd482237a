#include "ui/toolchain/FixDialog.h"

#include "core/fix/Merge.h"
#include "core/support/Error.h"
#include "ui/models/Subject.h"
#include "ui/widgets/PageParts.h"
#include "ui/widgets/ProgressRow.h"
#include "ui/widgets/SourceView.h"
#include "ui/widgets/TextView.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QPushButton>

namespace culprit {

FixDialog::FixDialog(const SavedInvestigation& investigation, const Toolchain& toolchain, QWidget* parent)
    : QDialog(parent), m_snapshot(investigation.snapshot), m_toolchain(toolchain),
      m_overlay(toolchain.spec()), m_suspects(comboBox({}, tr("Suspect"))), m_editor(new SourceView),
      m_result(new TextView("fixOutcome")) {
    constexpr std::size_t offeredSuspects = 50;
    setWindowTitle(tr("Check my fix"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(1000, 700);
    const Suspect* best = bestFunction(*m_snapshot.ranking, investigation.annotations);
    for (const Suspect& suspect : m_snapshot.ranking->functions | std::views::take(offeredSuspects)) {
        m_suspects->addItem(QString("%1  –  %2:%3").arg(suspect.function, suspect.path).arg(suspect.line));
        if (&suspect == best)
            m_suspects->setCurrentIndex(m_suspects->count() - 1);
    }
    m_suspects->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_editor->SendScintilla(QsciScintilla::SCI_SETUNDOCOLLECTION, true);
    m_editor->setIndentationsUseTabs(false);
    m_editor->setIndentationWidth(2);
    m_editor->setAutoIndent(true);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    const auto add = [&](const char* name, const QString& text, void (FixDialog::*action)()) {
        QPushButton* button = buttons->addButton(text, QDialogButtonBox::ActionRole);
        button->setObjectName(name);
        connect(button, &QPushButton::clicked, this, [this, action] { attempt([&] { (this->*action)(); }); });
        connect(&m_task, &ProgressTask::changed, button,
                [this, button] { button->setDisabled(m_task.isBusy()); });
        return button;
    };
    add("checkFix", tr("Chec&k my fix"), &FixDialog::check)->setDefault(true);
    if (toolchain.spec().checkout.isEmpty()) {
        add("savePatch", tr("Save as &patch…"), &FixDialog::savePatch);
        add("dropEdits", tr("&Drop edits"), &FixDialog::dropEdits);
    }
    setLayout(vbox({m_suspects, {m_editor, 5}, {m_result, 2}, new ProgressRow(m_task), buttons}));

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&m_task, &ProgressTask::resultChanged, this, [this] {
        if (!m_task.error().isEmpty())
            m_result->setSpans({{m_task.error().translated(), Span::Style::Code}});
    });
    connect(m_suspects, &QComboBox::activated, this, [this] { attempt([this] { openSuspect(); }); });
    // The editor can centre a line only once it has its size.
    QMetaObject::invokeMethod(this, [this] { attempt([this] { openSuspect(); }); }, Qt::QueuedConnection);
}

void FixDialog::done(int result) {
    // If the edits cannot be saved, the first attempt to close says so and the second goes through.
    if (attempt([this] { saveFile(); }) || std::exchange(m_refusedToClose, true))
        QDialog::done(result);
}

void FixDialog::changeEvent(QEvent* event) {
    QDialog::changeEvent(event);
    if (event->type() == QEvent::ActivationChange && isActiveWindow() && !isModified())
        attempt([this] { saveFile(); });
}

bool FixDialog::attempt(const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const Error& error) {
        m_result->setSpans({{error.message().translated()}});
        return false;
    }
}

void FixDialog::openSuspect() {
    saveFile();
    const Suspect& suspect = m_snapshot.ranking->functions[m_suspects->currentIndex()];
    const QString file = m_overlay.editableFile(suspect.path);
    load(readFile(file), suspect.line);
    m_file = file;
    // Culprit never writes to the user's own source.
    const bool isOwn = file == m_toolchain.sourceFile(suspect.path);
    m_editor->setReadOnly(isOwn);
    m_editor->setFocus();
    m_result->setSpans({{isOwn ? tr("Edit %1 in your own editor, then check your fix.").arg(file)
                               : tr("Edit here, then check your fix. The edits are kept in %1.").arg(file)}});
}

void FixDialog::load(const QByteArray& text, int line) {
    m_base = text;
    m_editor->setSource(text);
    m_editor->SendScintilla(QsciScintilla::SCI_EMPTYUNDOBUFFER);
    m_editor->goToLine(line);
}

bool FixDialog::isModified() const {
    return m_editor->SendScintilla(QsciScintilla::SCI_GETMODIFY) != 0;
}

void FixDialog::saveFile() {
    if (m_file.isEmpty())
        return;
    const QByteArray shown = isModified() ? m_editor->text().toUtf8() : m_base;
    const QByteArray onDisk = QFile::exists(m_file) ? readFile(m_file) : m_base;
    const Merged merged = mergeEdits(m_base, shown, onDisk);
    if (merged.text != onDisk)
        writeFile(m_file, merged.text);
    m_base = merged.text;
    m_refusedToClose = false;
    m_editor->SendScintilla(QsciScintilla::SCI_SETSAVEPOINT);
    if (merged.text == shown)
        return;
    const auto conflict = [&] { return merged.text.left(merged.text.indexOf("<<<<<<<")).count('\n') + 1; };
    load(merged.text, merged.hasConflicts ? static_cast<int>(conflict()) : m_editor->cursorLine());
    if (merged.hasConflicts)
        throw InputError(
            Message::tr("The same lines were changed in another editor meanwhile. Both versions are in "
                        "the file, between <<<<<<< and >>>>>>>. Keep one of them."));
}

void FixDialog::check() {
    saveFile();
    m_result->setSpans({});
    m_task.start(
        [this, snapshot = m_snapshot, toolchain = m_toolchain](const auto& observer, const auto& stop) {
            return [this, report = checkFix(snapshot, toolchain, observer, stop)] { showReport(report); };
        });
}

void FixDialog::savePatch() {
    saveFile();
    const QString path = QFileDialog::getSaveFileName(this, tr("Save the edits as a patch"), "fix.patch");
    if (!path.isEmpty())
        writeFile(path, m_overlay.patch());
}

void FixDialog::dropEdits() {
    confirm(this, tr("Delete all your edits to this toolchain?"), tr("Delete"), [this] {
        attempt([this] {
            m_overlay.drop();
            m_file.clear();
            openSuspect();
        });
    });
}

void FixDialog::showReport(const FixReport& report) {
    constexpr std::size_t shown = 20;
    const QStringList verdicts{tr("No variant tried still fails."), tr("The fix is incomplete."),
                               tr("The original input does not pass.")};
    const QStringList kinds{tr("Still fails"), tr("Fails in another way"), tr("Undecided")};
    Spans spans{{verdicts[static_cast<int>(report.verdict)] + ' ', Span::Style::Strong},
                {tr("Of %1 runs that failed, %2 now pass.")
                     .arg(report.variants)
                     .arg(report.variants - std::ssize(report.leftovers))}};
    for (const FixReport::Leftover& leftover : report.leftovers | std::views::take(shown))
        spans +=
            Spans{{"\n\n" + kinds[static_cast<int>(leftover.kind)] + "  ", Span::Style::Strong},
                  {(leftover.variant.isEmpty() ? tr("The original") : leftover.variant.translated()) + '\n'},
                  {leftover.outcome.translated(), Span::Style::Muted}};
    m_result->setSpans(spans);
}

} // namespace culprit
