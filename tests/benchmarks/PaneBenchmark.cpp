// How long the panes keep the window's thread busy, in CPU milliseconds, on large and on live results.
#include "tests/support/AllPanes.h"
#include "ui/models/RunModel.h"
#include "ui/widgets/SourceView.h"

#include <QAbstractEventDispatcher>
#include <QApplication>
#include <QLineEdit>
#include <QScrollBar>
#include <QTableView>
#include <QTemporaryDir>
#include <QTreeView>

#include <random>
#include <sys/resource.h>

using namespace culprit;

namespace {

double threadMilliseconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

/// Prints the longest of the rounds, each with the painting that it causes.
void measure(const char* what, int rounds, const std::function<void(int)>& perform,
             const std::function<void()>& prepare = {}) {
    double longest = 0;
    for (int round = 0; round < rounds; ++round) {
        if (prepare)
            prepare();
        const double start = threadMilliseconds();
        perform(round);
        QCoreApplication::processEvents();
        QCoreApplication::processEvents();
        longest = std::max(longest, threadMilliseconds() - start);
    }
    std::printf("%7.1f ms  %s\n", longest, what);
}

void measureSuspects(AllPanes& panes) {
    std::vector<int> functions(5000);
    std::iota(functions.begin(), functions.end(), 0);
    panes.session.show(madeUpInvestigation(madeUpRanking(functions, 100, 10), 500));
    auto* model = panes.find<SuspectModel>();
    Snapshot snapshot;
    std::mt19937 random(1);
    const auto rerank = [&] {
        std::ranges::shuffle(functions, random);
        snapshot.ranking = madeUpRanking(functions, 100, 10);
    };
    measure(
        "a new ranking of 50,000 lines, as a tree", 10, [&](int) { model->show(snapshot, {}, {}); }, rerank);
    measure(
        "the same as a list of lines", 10,
        [&](int) { model->show(snapshot, {}, {.shape = SuspectTree::Shape::Lines}); }, rerank);
    measure("a letter typed into the filter", 5, [&](int round) {
        panes.find<QLineEdit>("suspectFilter")->setText(QString("file1").left(round + 1));
    });
}

void measureSource(AllPanes& panes) {
    const SavedInvestigation investigation = madeUpInvestigation(madeUpRanking({0, 1}, 2, 20'000), 20'000);
    panes.session.show(investigation);
    measure("opening a file of 20,000 ranked lines at its end", 6, [&](int round) {
        panes.selection.showSource(QString("llvm/File%1.cpp").arg((round + 1) % 2), 19'990);
    });
    measure("new heat for that file", 5, [&](int) {
        panes.find<SourceView>()->setHeat(investigation.snapshot.ranking, "llvm/File0.cpp");
    });
}

void measureRuns(AllPanes& panes) {
    panes.session.clear();
    auto* model = panes.find<RunModel>();
    auto* table = panes.find<QTableView>("runs");
    const RunModel::Filter all{std::nullopt, std::nullopt};
    Snapshot snapshot;
    measure(
        "1,000 runs arriving, up to 100,000", 100, [&](int) { model->show(snapshot, all); },
        [&] { addMadeUpRuns(snapshot, 1000); });
    measure("scrolling through them", 200,
            [&](int round) { table->verticalScrollBar()->setValue(round * 499); });
    measure("sorting them", 3, [&](int round) { table->sortByColumn(round, Qt::DescendingOrder); });
}

void measureSearch(AllPanes& panes, const QString& example) {
    double longest = 0;
    double woke = threadMilliseconds();
    QEventLoop loop;
    QObject::connect(QAbstractEventDispatcher::instance(), &QAbstractEventDispatcher::awake, &loop, [&] {
        const double now = threadMilliseconds();
        longest = std::max(longest, now - std::exchange(woke, now));
    });
    panes.search(example, 600);
    std::printf("%7.1f ms  a turn of the event loop while searching \"%s\"\n", longest, qPrintable(example));
}

} // namespace

int main(int argc, char** argv) {
    const QTemporaryDir data;
    qputenv("XDG_DATA_HOME", QFile::encodeName(data.path()));
    const QApplication application(argc, argv);
    AllPanes panes;
    if (!QTest::qWaitForWindowExposed(&panes.window))
        return 1;
    for (const char* example : {"sequence", "wrong-code"})
        measureSearch(panes, example);
    measureSuspects(panes);
    measureSource(panes);
    measureRuns(panes);
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    std::printf("%7ld MB  at the peak\n", usage.ru_maxrss / 1024);
}
