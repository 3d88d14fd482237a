#include "ui/panes/SourcePane.h"

#include "core/inspect/Editor.h"
#include "core/inspect/GdbCommand.h"
#include "core/support/Error.h"
#include "core/support/ShellWords.h"
#include "ui/models/Wording.h"
#include "ui/panes/LineCommits.h"
#include "ui/session/Selection.h"
#include "ui/session/Session.h"
#include "ui/session/Settings.h"
#include "ui/widgets/FindBar.h"
#include "ui/widgets/HeatLegend.h"
#include "ui/widgets/HeatStrip.h"
#include "ui/widgets/PageParts.h"
#include "ui/widgets/SourceView.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QInputDialog>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QToolButton>

namespace culprit {
namespace {

constexpr auto editorSetting = "source/editor";

/// Short of room, it loses the folders and keeps the file's name.
class PathLabel : public QLabel {
public:
    PathLabel() {
        setObjectName("sourcePath");
        setTextFormat(Qt::PlainText);
        setMargin(3);
        setMinimumWidth(fontMetrics().horizontalAdvance("ScalarEvolution.cpp"));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const QRect room = rect().adjusted(margin(), 0, -margin(), 0);
        QPainter(this).drawText(room, Qt::AlignVCenter | Qt::TextSingleLine,
                                fontMetrics().elidedText(text(), Qt::ElideLeft, room.width() + 1));
    }
};

QString editorCommand() {
    const QString chosen = userSettings().value(editorSetting).toString();
    return chosen.isEmpty() ? defaultEditorCommand() : chosen;
}

} // namespace

SourcePane::SourcePane(const Session& session, Selection& selection)
    : Pane(tr("Source")), m_session(session), m_selection(selection), m_view(new SourceView),
      m_caption(new PathLabel), m_legend(new HeatLegend), m_findBar(new FindBar("findInSource")),
      m_message(plainLabel("sourceMessage")), m_commits(new LineCommits) {
    auto* strip = new HeatStrip(*m_view);
    QWidget* body = widgetWith(hbox({m_view, strip}, {noMargins, 1}));
    body->setFocusProxy(m_view);
    m_view->setAccessibleName(windowTitle());
    m_message->setWordWrap(true);
    m_message->setMargin(2);

    addToHeader(m_caption, 1);
    addToHeader(m_legend);
    setBody(body);
    for (QWidget* footer : std::initializer_list<QWidget*>{m_findBar, m_message, m_commits}) {
        addFooter(footer);
        footer->hide();
    }
    addCommands();

    m_cursorRests.setSingleShot(true);
    m_cursorRests.setInterval(250);
    connect(&m_cursorRests, &QTimer::timeout, this, &SourcePane::findCommits);
    connect(m_view, &SourceView::cursorPositionChanged, &m_cursorRests, qOverload<>(&QTimer::start));
    connect(strip, &HeatStrip::lineClicked, this,
            [this](int line) { m_selection.showSource(m_place.path, line); });
    const auto follow = [this] {
        for (QAction* action : std::as_const(m_needSource))
            action->setEnabled(!m_selection.place().path.isEmpty());
        invalidate();
    };
    follow();
    connect(&selection, &Selection::changed, this, follow);
    connect(&selection, &Selection::sourceRequested, this, [this] {
        m_place.line = 0;
        invalidate();
    });
    connect(&selection, &Selection::cleared, this, [this] {
        m_debugger.cancel();
        load({});
    });
}

void SourcePane::addCommands() {
    const auto add = [this](const QString& name, const QString& text, const QKeySequence& keys,
                            const std::function<void()>& perform) {
        m_needSource += addCommand(name, text, keys, [this, perform] {
            reveal();
            perform();
        });
        return m_needSource.last();
    };
    const auto addButton = [this](QAction* action, const QString& text) {
        addToHeader(commandButton(action, text));
    };
    addButton(add("previousHotLine", tr("Previous hot line"), Qt::SHIFT | Qt::Key_F8,
                  [this] { stepThroughHotLines(-1); }),
              "‹");
    addButton(add("nextHotLine", tr("Next hot line"), Qt::Key_F8, [this] { stepThroughHotLines(1); }), "›");
    addButton(
        add("findSource", tr("Find in the source"), QKeySequence::Find, [this] { m_findBar->open(m_view); }),
        tr("Find"));
    add("findNext", tr("Find next"), Qt::Key_F3, [this] { m_findBar->findNext(true); });
    add("findPrevious", tr("Find previous"), Qt::SHIFT | Qt::Key_F3, [this] { m_findBar->findNext(false); });
    addButton(add("openInEditor", tr("Open in my editor"), Qt::CTRL | Qt::Key_E, [this] { openInEditor(); }),
              tr("Editor"));
    addCommand("chooseEditor", tr("Choose my editor…"), Qt::CTRL | Qt::ALT | Qt::Key_E,
               [this] { chooseEditor(); });
    addButton(add("copyGdbCommand", tr("Copy a gdb command that stops at this line"), Qt::CTRL | Qt::Key_G,
                  [this] { copyGdbCommand(); }),
              "gdb");

    m_view->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_view, &QWidget::customContextMenuRequested, this, [this](const QPoint& point) {
        const QPoint inText = m_view->viewport()->mapFrom(m_view, point);
        if (!m_view->hasSelectedText())
            m_view->SendScintilla(
                SourceView::SCI_SETEMPTYSELECTION,
                m_view->SendScintilla(SourceView::SCI_POSITIONFROMPOINT, inText.x(), inText.y()));
        QMenu menu;
        menu.addAction(tr("Copy"), m_view, &SourceView::copy)->setEnabled(m_view->hasSelectedText());
        menu.addActions(actions());
        menu.exec(m_view->mapToGlobal(point));
    });
}

void SourcePane::refresh() {
    const SourcePlace wanted = m_selection.place();
    const QString& build = m_session.snapshot().toolchainBuild;
    // The source may arrive only with the toolchain, or at the end of the search.
    if (std::exchange(m_build, build) != build || wanted.path != m_place.path || m_view->length() == 0)
        load(wanted.path);
    if (m_ranking != m_session.snapshot().ranking)
        showHeat();
    if (std::exchange(m_place.line, wanted.line) != wanted.line) {
        m_message->hide();
        m_view->goToLine(wanted.line);
        m_cursorRests.start();
    }
}

void SourcePane::load(const QString& path) {
    m_place = {.path = path};
    m_ranking.reset();
    m_commits->forget();
    m_legend->hide();
    m_message->hide();
    m_caption->setText(path);
    m_caption->setToolTip(plainToolTip(path));
    m_view->setPlaceholder(!path.isEmpty() ? tr("This file was not saved with the investigation.")
                           : m_session.snapshot().stockJob
                               ? tr("The failure lies in code without probes, so there is no source to show, "
                                    "to fix or to stop at in gdb. The IR pane has the code that fails.")
                               : tr("LLVM's source appears here, at the selected suspect."));
    m_view->setSource(path.isEmpty() ? QString() : m_session.sourceText(path));
}

void SourcePane::showHeat() {
    m_ranking = m_session.snapshot().ranking;
    m_view->setHeat(m_ranking, m_place.path);
    m_legend->setVisible(!m_view->heat().empty());
    if (!m_view->heat().empty())
        m_legend->setTopScore(m_ranking->lines.front().score);
}

void SourcePane::stepThroughHotLines(int step) {
    const auto subjectAt = [this](int line) {
        const Suspect& suspect = *m_view->heat().at(line).suspect;
        return Subject{suspect.path, suspect.function, line};
    };
    std::vector<int> lines = m_view->hotLines();
    std::erase_if(lines, [&](int line) { return subjectAt(line).isRuledOut(m_session.annotations()); });
    const std::ptrdiff_t count = std::ssize(lines);
    if (count == 0) {
        say(tr("No suspect is left in this file."));
        return;
    }
    const std::ptrdiff_t current = std::ranges::find(lines, m_view->cursorLine()) - lines.begin();
    const std::ptrdiff_t next = current == count ? 0 : (current + step + count) % count;
    m_selection.choose(subjectAt(lines[next]));
    say(tr("Hot line %1 of %2 in this file, the most suspicious first.").arg(next + 1).arg(count));
}

void SourcePane::openInEditor() {
    const QString file = m_session.sourceFile(m_place.path);
    if (file.isEmpty()) {
        say(tr("This computer lacks the investigation's toolchain, and so this file."));
        return;
    }
    try {
        startEditor(editorCommand(), file, m_view->cursorLine());
        say(tr("Opened %1").arg(file));
    } catch (const InputError& error) {
        say(error.message().translated() + ' ' + tr("Choose another from this pane's context menu."));
    }
}

void SourcePane::chooseEditor() {
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("My editor"));
    dialog->setLabelText(
        tr("The command, with {file} and {line}. Double quotes group words; no shell reads it."));
    dialog->setTextValue(editorCommand());
    connect(dialog, &QInputDialog::textValueSelected, this,
            [](const QString& command) { userSettings().setValue(editorSetting, command.trimmed()); });
    dialog->open();
}

void SourcePane::copyGdbCommand() {
    const int line = m_view->length() > 0 ? m_view->cursorLine() : m_place.line;
    say(tr("Preparing the gdb command…"));
    m_debugger.replace(
        [store = m_session.storePath(), investigation = m_session.investigation(), path = m_place.path,
         line](const std::stop_token& stop) {
            return shellWords(gdbCommand(store, investigation, path, line, stop));
        },
        [this, place = shortPlace(m_place.path, line),
         ranked = m_view->heat().contains(line)](const QString& command) {
            QGuiApplication::clipboard()->setText(command);
            say((ranked ? tr("Copied a gdb command that stops at %1. Paste it into a terminal.")
                        : tr("Copied a gdb command for %1. The line is not ranked, so the run may never "
                             "reach it."))
                    .arg(place));
        },
        [this](const Message& error) { say(error.translated()); });
}

void SourcePane::findCommits() {
    const int line = m_view->cursorLine();
    if (m_view->length() > 0 && !visibleRegion().isEmpty())
        m_commits->lookUp(m_session.snapshot(), {.path = m_place.path, .line = line}, m_view->text(line - 1));
}

void SourcePane::say(const QString& message) {
    showText(m_message, message);
}

} // namespace culprit
