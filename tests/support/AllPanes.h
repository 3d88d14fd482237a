#pragma once

#include "core/input/Examples.h"
#include "core/support/Compression.h"
#include "ui/panes/EvidencePane.h"
#include "ui/panes/FailingSequencePane.h"
#include "ui/panes/FailurePane.h"
#include "ui/panes/IrPane.h"
#include "ui/panes/NotesPane.h"
#include "ui/panes/RunsPane.h"
#include "ui/panes/SourcePane.h"
#include "ui/panes/SuspectsPane.h"
#include "ui/session/Selection.h"
#include "ui/session/Session.h"

#include <QGridLayout>
#include <QTest>

namespace culprit {

/// Every pane at once, on one session.
struct AllPanes {
    Session session;
    Selection selection{session};
    QWidget window;

    AllPanes() {
        auto* grid = new QGridLayout(&window);
        grid->addWidget(new FailurePane(session, selection), 0, 0);
        grid->addWidget(new SuspectsPane(session, selection), 0, 1);
        grid->addWidget(new EvidencePane(session, selection), 0, 2);
        grid->addWidget(new RunsPane(session, selection), 1, 0, 2, 1);
        grid->addWidget(new SourcePane(session, selection), 1, 1, 1, 2);
        grid->addWidget(new IrPane(session), 2, 1, 2, 1);
        grid->addWidget(new NotesPane(session, selection), 2, 2, 2, 1);
        grid->addWidget(new FailingSequencePane(session), 3, 0);
        for (int index = 0; const int stretch : {4, 4, 2, 1})
            grid->setRowStretch(index++, stretch);
        for (int index = 0; const int stretch : {4, 5, 3})
            grid->setColumnStretch(index++, stretch);
        window.resize(1366, 740);
        window.show();
    }

    template <typename Widget>
    [[nodiscard]] Widget* find(const QString& name = {}) const {
        return window.findChild<Widget*>(name);
    }

    /// Returns whether it came to an end.
    bool search(const QString& exampleName, int evaluations) {
        const Example example = bundledExample(exampleName);
        session.start({.inputPath = example.inputPath,
                       .arguments = example.arguments,
                       .budgetSeconds = 200,
                       .evaluations = evaluations});
        return QTest::qWaitFor([this] { return !session.isBusy(); }, 300'000);
    }
};

/// The functions "f0", "f1" and so on, best first as listed. Function n lies in "llvm/File<n % files>.cpp",
/// in the block of `lines` lines with the number n / files, and its first line is its best.
inline std::shared_ptr<const Ranking> madeUpRanking(const std::vector<int>& functions, int files, int lines) {
    Ranking ranking{.failingRuns = 10, .passingRuns = 20};
    const auto append = [](std::vector<Suspect>& list, Suspect suspect) {
        suspect.rank = static_cast<int>(list.size()) + 1;
        suspect.score = 1.0 / suspect.rank;
        list.push_back(std::move(suspect));
    };
    for (const int function : functions) {
        const QString path = QString("llvm/File%1.cpp").arg(function % files);
        const QString name = QString("f%1").arg(function);
        const int first = function / files * lines + 1;
        if (std::ranges::count(ranking.files, path, &Suspect::path) == 0)
            append(ranking.files, {.path = path, .line = first});
        append(ranking.functions, {.path = path, .function = name, .line = first});
        for (int line = first; line < first + lines; ++line)
            append(ranking.lines,
                   {.path = path, .function = name, .line = line, .failingRuns = 9, .passingRuns = 2});
    }
    return std::make_shared<const Ranking>(std::move(ranking));
}

/// Line n of each file reads "int line<n> = …".
inline SavedInvestigation madeUpInvestigation(const std::shared_ptr<const Ranking>& ranking,
                                              int linesPerFile) {
    SavedInvestigation investigation{
        .snapshot = {.status = Status::Localized, .failure = Failure{}, .ranking = ranking}};
    QByteArray source;
    for (int line = 1; line <= linesPerFile; ++line)
        source += "int line" + QByteArray::number(line) + " = call(\"text\", 42); // A remark.\n";
    const QByteArray packed = pack(source);
    for (const Suspect& file : ranking->files)
        investigation.sources[file.path] = packed;
    return investigation;
}

/// Every other one passes, and their similarities are scattered.
inline void addMadeUpRuns(Snapshot& snapshot, int count) {
    snapshot.sequence = {"sroa", "gvn", "dce"};
    if (!snapshot.log.basis)
        snapshot.log.basis = std::make_shared<const RunBasis>(RunBasis{.passes = "function(sroa,gvn,dce)"});
    const QByteArray packed =
        pack("function(gvn,sroa,licm,dce)", snapshot.log.basis->original(Origin::Sequence));
    for (int added = 0; added < count; ++added) {
        const auto number = static_cast<std::uint32_t>(snapshot.log.runs.size());
        snapshot.log.runs += std::make_shared<const Run>(
            Run{.origin = number % 3 == 0 ? Origin::Branch : Origin::Sequence,
                .verdict = number % 2 == 0 ? RunVerdict::Passes : RunVerdict::SameFailure,
                .description = Message::verbatim(QString("with `change %1`").arg(number)),
                .packedText = packed,
                .overlap = {number * 7919 % 1000, 1000}});
    }
}

} // namespace culprit
