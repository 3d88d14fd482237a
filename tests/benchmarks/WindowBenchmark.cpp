// How responsive the real window is. Run it on a display: xvfb-run -a build/bin/WindowBenchmark
// Each figure is in wall-clock time, and in CPU time of the window's thread, which other load does not
// inflate.

#include "core/input/Examples.h"
#include "core/store/Store.h"
#include "core/support/Compression.h"
#include "core/support/Files.h"
#include "ui/session/Selection.h"
#include "ui/widgets/SourceView.h"
#include "ui/window/MainWindow.h"

#include <QApplication>
#include <QComboBox>
#include <QScrollBar>
#include <QTableView>
#include <QTest>
#include <QTimer>

#include <sys/resource.h>

using namespace culprit;

namespace {

constexpr int sourceLines = 20'000;
constexpr int runCount = 100'000;
constexpr auto longSourcePath = "llvm/lib/Long.cpp";

struct Milliseconds {
    double wall = 0;
    double cpu = 0;

    static Milliseconds now() {
        const auto read = [](clockid_t clock) {
            timespec time{};
            clock_gettime(clock, &time);
            return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
        };
        return {read(CLOCK_MONOTONIC), read(CLOCK_THREAD_CPUTIME_ID)};
    }
    Milliseconds operator-(const Milliseconds& earlier) const {
        return {wall - earlier.wall, cpu - earlier.cpu};
    }
};

using Samples = std::vector<Milliseconds>;

Milliseconds quantile(Samples samples, double fraction) {
    const auto of = [&](double Milliseconds::* clock) {
        std::ranges::sort(samples, {}, clock);
        return samples[std::lround(fraction * static_cast<double>(samples.size() - 1))].*clock;
    };
    return {of(&Milliseconds::wall), of(&Milliseconds::cpu)};
}

void print(const QString& what, Milliseconds time, int target) {
    std::printf("%-58s %8.1f %8.1f %8d\n", qPrintable(what), time.wall, time.cpu, target);
    std::fflush(stdout);
}

void require(bool condition, const char* what) {
    if (!condition)
        throw std::runtime_error(what);
}

class Benchmark {
public:
    Benchmark() {
        m_window.resize(1366, 768);
        m_window.show();
        require(QTest::qWaitForWindowExposed(&m_window), "The window did not appear.");
    }

    void search(const QString& name, const QString& dock) {
        const Example example = bundledExample(name);
        const Samples gaps = watch([&] {
            m_window.start(example.inputPath, example.arguments);
            trigger(dock);
        });
        require(m_window.session().snapshot().ranking != nullptr, "The search ranked nothing.");
        print(QString("Longest stall searching %1, showing %2").arg(name, dock), quantile(gaps, 1), 50);
    }

    /// The last search, with its runs repeated and one very long file of its own source.
    void saveEnlarged(const QString& path) const {
        SavedInvestigation large = m_window.session().investigation();
        const RunLog log = large.snapshot.log;
        for (qsizetype index = log.runs.size(); index < runCount; ++index)
            large.snapshot.log.runs += log.runs[index % log.runs.size()];
        large.snapshot.totals.evaluations = runCount;
        QByteArrayList lines;
        for (const QByteArray& packed : std::as_const(large.sources))
            lines += unpack(packed).split('\n');
        require(lines.size() >= sourceLines, "There is too little source.");
        large.sources[longSourcePath] = pack(lines.first(sourceLines).join('\n'));
        writeFile(path, asStoreFile(large));
    }

    void reopen(const QString& path) {
        auto* verdicts = m_window.findChild<QComboBox*>("runVerdicts");
        verdicts->setCurrentIndex(verdicts->count() - 1);
        const Milliseconds before = Milliseconds::now();
        const Samples gaps = watch([&] { m_window.open(path); });
        trigger("runsDock");
        m_window.repaint();
        print("Reopening 100,000 runs, until they are drawn", Milliseconds::now() - before, 1000);
        print("Longest stall meanwhile", quantile(gaps, 1), 50);
        require(runs()->model()->rowCount() == runCount, "The runs are not all listed.");
    }

    void scrollRuns() {
        constexpr int frames = 300;
        QScrollBar* bar = runs()->verticalScrollBar();
        Samples times;
        for (int frame = 1; frame <= frames; ++frame) {
            const Milliseconds before = Milliseconds::now();
            bar->setValue(static_cast<int>(qint64{bar->maximum()} * frame / frames));
            QCoreApplication::processEvents();
            times.push_back(Milliseconds::now() - before);
        }
        print("Scrolling them by whole screens, median frame", quantile(times, 0.5), 16);
        print("Scrolling them by whole screens, worst frame", quantile(times, 1), 50);
    }

    void openLongSource() {
        trigger("sourceDock");
        QCoreApplication::processEvents();
        const Milliseconds before = Milliseconds::now();
        m_window.findChild<Selection*>()->showSource(longSourcePath, sourceLines - 10);
        const auto* view = m_window.findChild<SourceView*>();
        require(QTest::qWaitFor([view] { return view->firstVisibleLine() > sourceLines - 100; }),
                "The long file is not shown.");
        m_window.repaint();
        print("Opening a 20,000-line file at its end", Milliseconds::now() - before, 200);
    }

private:
    /// The gaps between turns of the event loop, from `begin` until the session has ended and been drawn.
    Samples watch(const std::function<void()>& begin) {
        constexpr int turnsToSettle = 20;
        Samples gaps;
        Milliseconds last = Milliseconds::now();
        bool wasBusy = false;
        int turnsSinceBusy = 0;
        QEventLoop loop;
        QTimer turns;
        turns.setTimerType(Qt::PreciseTimer);
        QObject::connect(&m_window.session(), &Session::changed, &loop, [&] { wasBusy = true; });
        turns.callOnTimeout([&] {
            const Milliseconds now = Milliseconds::now();
            gaps.push_back(now - std::exchange(last, now));
            if (wasBusy && !m_window.session().isBusy() && ++turnsSinceBusy == turnsToSettle)
                loop.quit();
        });
        turns.start(1);
        QTimer::singleShot(std::chrono::minutes(10), &loop, &QEventLoop::quit);
        begin();
        loop.exec();
        return gaps;
    }

    void trigger(const QString& action) { m_window.findChild<QAction*>(action)->trigger(); }
    QTableView* runs() { return m_window.findChild<QTableView*>("runs"); }

    MainWindow m_window;
};

} // namespace

int main(int argc, char** argv) {
    const QTemporaryDir home;
    for (const char* variable : {"XDG_DATA_HOME", "XDG_CONFIG_HOME"})
        qputenv(variable, QFile::encodeName(home.path()));
    const QApplication application(argc, argv);
    try {
        Toolchain::prepare();
        Benchmark benchmark;
        std::printf("%-58s %8s %8s %8s\n", "Milliseconds", "wall", "CPU", "target");
        benchmark.search("wrong-code", "sourceDock");
        for (const char* dock : {"sourceDock", "fitnessDock", "runsDock"})
            benchmark.search("sequence", dock);
        benchmark.saveEnlarged(home.filePath("large.culprit"));
        benchmark.reopen(home.filePath("large.culprit"));
        benchmark.scrollRuns();
        benchmark.openLongSource();
    } catch (const std::exception& error) {
        qCritical("%s", error.what());
        return 1;
    }
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    std::printf("Peak memory of all the above: %ld MB (target 500)\n", usage.ru_maxrss / 1024);
}
