#include "ui/pages/ResultsPage.h"

#include "ui/panes/EvidencePane.h"
#include "ui/panes/FailingSequencePane.h"
#include "ui/panes/FailurePane.h"
#include "ui/panes/FitnessPane.h"
#include "ui/panes/RunsPane.h"
#include "ui/panes/SourcePane.h"
#include "ui/panes/SuspectsPane.h"
#include "ui/session/Selection.h"
#include "ui/session/Session.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSplitter>

namespace culprit {
namespace {

struct Part {
    QWidget* widget;
    int percent;
};

QSplitter* split(Qt::Orientation orientation, std::initializer_list<Part> parts) {
    auto* splitter = new QSplitter(orientation);
    splitter->setHandleWidth(orientation == Qt::Horizontal ? 8 : 4);
    QList<int> sizes;
    for (const Part& part : parts) {
        splitter->addWidget(part.widget);
        // Sizes beyond the room there is are scaled down in proportion.
        sizes += part.percent * 100;
    }
    splitter->setSizes(sizes);
    return splitter;
}

QLabel* conclusionLabel(const Session& session) {
    QLabel* label = plainLabel("conclusion");
    label->setWordWrap(true);
    label->setMargin(6);
    label->setFrameShape(QFrame::StyledPanel);
    label->setBackgroundRole(QPalette::AlternateBase);
    label->setAutoFillBackground(true);
    QObject::connect(&session, &Session::changed, label, [label, &session] {
        label->setText((QStringList(session.snapshot().message) + session.snapshot().notes).join('\n'));
    });
    return label;
}

} // namespace

ResultsPage::ResultsPage(Session& session) {
    auto* selection = new Selection(session, this);
    QSplitter* search = split(Qt::Vertical, {{new FailurePane(session, *selection), 28},
                                             {new FailingSequencePane(session, *selection), 12},
                                             {new RunsPane(session, *selection), 35},
                                             {new FitnessPane(session), 25}});
    QSplitter* verdict = split(Qt::Horizontal, {{new SuspectsPane(session, *selection), 63},
                                                {new EvidencePane(session, *selection), 37}});
    QSplitter* answer = split(Qt::Vertical, {{verdict, 46}, {new SourcePane(session, *selection), 54}});

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(conclusionLabel(session));
    column->addWidget(split(Qt::Horizontal, {{search, 36}, {answer, 64}}), 1);
}

} // namespace culprit
