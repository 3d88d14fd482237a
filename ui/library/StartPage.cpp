#include "ui/library/StartPage.h"

#include "core/investigation/Recording.h"
#include "ui/library/RecentList.h"
#include "ui/models/Wording.h"
#include "ui/session/BuildWarning.h"
#include "ui/widgets/PageParts.h"

#include <QBoxLayout>
#include <QCommandLinkButton>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QShortcut>

namespace culprit {

StartPage::StartPage(const QString& storePath)
    : m_report(new QPlainTextEdit), m_setUpText(paragraph("setUpHint")), m_setUpHint(setUpHint()) {
    setLayout(hbox({{workColumn(storePath), 2}, {learningColumn(), 1}}, {QMargins(24, 16, 16, 12), 28}));
    setFocusProxy(m_report);
}

void StartPage::setToolchain(const ToolchainSpec& spec) {
    m_toolchain = spec;
    checkToolchain();
}

void StartPage::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    checkToolchain();
}

QLayout* StartPage::workColumn(const QString& storePath) {
    m_report->setObjectName("report");
    m_report->setPlaceholderText(
        tr("Paste an issue, a crash log, or IR with its opt command. Culprit finds the code and the command "
           "in it. You can also drop a file or a folder here."));
    m_report->setTabChangesFocus(true);
    // Whatever is dropped goes to the window.
    m_report->setAcceptDrops(false);
    QPushButton* investigate = pushButton("investigate", tr("Investigate"), this,
                                          [this] { emit reportEntered(m_report->toPlainText()); });
    const QKeySequence submit(Qt::CTRL | Qt::Key_Return);
    investigate->setToolTip(submit.toString(QKeySequence::NativeText));
    investigate->setEnabled(false);
    new QShortcut(submit, m_report, investigate, &QPushButton::click, Qt::WidgetShortcut);
    connect(m_report, &QPlainTextEdit::textChanged, investigate,
            [this, investigate] { investigate->setEnabled(!m_report->document()->isEmpty()); });
    QLayout* buttons =
        hbox({investigate, spring(),
              pushButton("chooseFile", tr("Open a file…"), this, [this] { emit fileWanted(); }),
              pushButton("chooseFolder", tr("Queue a folder of reports…"), this,
                         [this] { emit folderWanted(); })});

    auto* recent = new RecentList(storePath);
    connect(recent, &RecentList::activated, this,
            [this, storePath](qint64 id) { emit openRequested(storePath, id); });
    connect(recent, &RecentList::compareRequested, this, &StartPage::compareRequested);

    QLabel* title = pageTitle(tr("Find where in LLVM an optimizer bug lives"));
    return vbox({title,
                 spacer(8),
                 sectionTitle(tr("&Bug report"), m_report),
                 {m_report, 1},
                 buttons,
                 m_setUpHint,
                 spacer(14),
                 {recent, 2}},
                {.spacing = 6});
}

QWidget* StartPage::learningColumn() {
    QBoxLayout* column = vbox({sectionTitle(tr("New here?"))}, {QMargins(0, 8, 0, 0), 2});
    const auto add = [&](const QString& name, const QString& title, const QString& text, const auto& act) {
        auto* button = new QCommandLinkButton(title, text);
        button->setObjectName(name);
        connect(button, &QAbstractButton::clicked, this, act);
        column->addWidget(button);
    };
    add("tour", tr("Take the guided tour"),
        tr("Recorded searches, explained step by step. It needs no set-up."),
        [this] { emit tourRequested(); });
    for (const QString& name : recordedExamples)
        add(name + "Recording", tr("Recording: %1").arg(translated(bundledExample(name)).title), {},
            [this, name] { emit recordingChosen(name); });
    column->addSpacing(12);
    column->addWidget(sectionTitle(tr("Or try a real LLVM 19 bug")));
    for (const Example& example : bundledExamples())
        add(example.name, translated(example).title, translated(example).description,
            [this, example] { emit exampleChosen(example); });
    column->addStretch();

    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setWidget(widgetWith(column));
    return area;
}

QWidget* StartPage::setUpHint() {
    auto* frame = new QFrame;
    frame->setFrameShape(QFrame::StyledPanel);
    QPushButton* setUp = pushButton("setUp", tr("Set up now…"), this, [this] { emit toolchainRequested(); });
    frame->setLayout(hbox({{m_setUpText, 1}, setUp}));
    frame->hide();
    return frame;
}

void StartPage::checkToolchain() {
    const auto hint = [this](const Message& text) {
        showText(m_setUpText, text.translated());
        m_setUpHint->setVisible(!text.isEmpty());
    };
    m_jobs.replace([spec = m_toolchain](const std::stop_token&) { return buildWarning(spec); }, hint, hint);
}

} // namespace culprit
