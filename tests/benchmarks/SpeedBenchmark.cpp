// Measures a tuned toolchain against stock opt and against a gcov build. Usage: SpeedBenchmark CORPUS_DIR
#include "core/bench/Corpus.h"
#include "core/input/Compilation.h"
#include "core/input/Examples.h"
#include "core/investigation/Investigation.h"
#include "core/support/Error.h"
#include "core/toolchain/LlvmInstall.h"
#include "core/toolchain/Recipe.h"
#include "core/toolchain/WorkerPool.h"
#include "core/tools/Reproduce.h"
#include "tests/support/UserFolder.h"

#include <QElapsedTimer>

#include <fcntl.h>
#include <sched.h>
#include <spawn.h>
#include <sys/wait.h>

using namespace culprit;

namespace {

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values.empty() ? NAN : values[values.size() / 2];
}

/// The median, in milliseconds.
double timeOf(int repeats, const std::function<void()>& work) {
    std::vector<double> times;
    for (QElapsedTimer clock; std::ssize(times) < repeats;
         times.push_back(1e-6 * double(clock.nsecsElapsed()))) {
        clock.start();
        work();
    }
    return median(times);
}

void show(const QString& what, double value, const char* unit, const char* goal = "") {
    std::printf("%-68s %9.2f %-6s %s\n", qPrintable(what), value, unit, goal);
    std::fflush(stdout);
}

/// The cheapest way to start a program, so that the baseline pays for nothing else.
void launch(const QStringList& command) {
    QByteArrayList words;
    std::vector<char*> pointers;
    for (const QString& word : command)
        pointers.push_back(words.emplace_back(word.toUtf8()).data());
    pointers.push_back(nullptr);
    posix_spawn_file_actions_t quiet;
    posix_spawn_file_actions_init(&quiet);
    for (const int stream : {STDOUT_FILENO, STDERR_FILENO})
        posix_spawn_file_actions_addopen(&quiet, stream, "/dev/null", O_WRONLY, 0);
    pid_t child = 0;
    if (posix_spawn(&child, pointers.front(), &quiet, nullptr, pointers.data(), environ) != 0)
        throw ToolchainError(Message::verbatim("Cannot start " + command.front()));
    waitpid(child, nullptr, 0);
    posix_spawn_file_actions_destroy(&quiet);
}

/// Keeps this thread, and the threads and processes that it starts, on one core for as long as it lives.
class OneCore {
public:
    OneCore() {
        sched_getaffinity(0, sizeof m_all, &m_all);
        cpu_set_t one{};
        CPU_SET(sched_getcpu(), &one);
        sched_setaffinity(0, sizeof one, &one);
    }
    ~OneCore() { sched_setaffinity(0, sizeof m_all, &m_all); }
    OneCore(const OneCore&) = delete;
    OneCore& operator=(const OneCore&) = delete;

private:
    cpu_set_t m_all{};
};

/// The same files as the quick runner probes, also at -O0, with gcov's counters instead. Kept in the cache.
void buildWithGcov(const QDir& folder) {
    if (folder.exists("gcov/opt"))
        return;
    const LlvmInstall install = LlvmInstall::inspect({});
    writeIfChanged(folder.filePath("gcov.h"), readFile(folder.filePath(recipe::quick.header)));
    writeIfChanged(folder.filePath("gcov-main.cpp"), R"(#include <llvm/Passes/PassPlugin.h>
#include <llvm/ADT/ArrayRef.h>
extern "C" int optMain(int, char**, llvm::ArrayRef<std::function<void(llvm::PassBuilder&)>>);
llvm::PassPluginLibraryInfo getPollyPluginInfo() { return {1, "", "", [](llvm::PassBuilder&) {}}; }
int main(int count, char** words) { return optMain(count, words, {}); })");
    BuildPlan plan(folder, "gcov", recipe::flagsFor(optComponent()));
    const QStringList objects =
        plan.add({"gcov", "-O0 --coverage", "gcov.h"}, optComponent().probedSources(folder), false) +
        plan.add(recipe::plain, optComponent().plainSources() << "gcov-main.cpp", false);
    std::puts("Building with gcov, which takes minutes the first time");
    plan.run({}, [](const BuildProgress&) {}, {});
    runChecked({.program = stockTool("clang++"),
                .arguments = QStringList{"-fuse-ld=lld", "-no-pie", "--coverage", "-o", "gcov/opt"} +
                             objects + install.libraries,
                .directory = folder.path()});
}

class Benchmark {
public:
    explicit Benchmark(const QString& corpus) : m_bugs(readCorpus(corpus, m_toolchain.probes())) {
        if (m_toolchain.bareRunner().isEmpty())
            throw InputError(Message::verbatim("Run `culprit toolchain tune` first."));
        buildWithGcov(m_build);
    }

    void singleRuns() {
        const OneCore pinned;
        Worker worker(m_toolchain, {});
        std::vector<double> stock, probed, gains, overheads, gcov, gcovGains;
        for (const KnownBug& bug : m_bugs) {
            // Stock opt would not come back from these.
            if (bug.kind == "hang" || bug.kind == "memory")
                continue;
            const Compilation job = loadCompilations(bug.request, worker).front();
            const QStringList arguments =
                job.options + QStringList{"-S", "-passes=" + pipelineText(job.sequence)};
            const Times times = compare({job.program, arguments}, 7, worker);
            stock.push_back(1000 / times.stock);
            probed.push_back(1000 / times.probed);
            gains.push_back(times.stock / times.probed);
            m_stockTimes[bug.name] = times.stock;
            // Neither gcov nor the runner without probes gives a result after a failure.
            if (!times.bare)
                continue;
            overheads.push_back(100 * (times.probed / *times.bare - 1));
            if (constexpr std::size_t gcovInputs = 3; gcov.size() < gcovInputs) {
                gcov.push_back(timeWithGcov(arguments));
                gcovGains.push_back(gcov.back() / times.probed);
            }
        }
        show(QString("Launching stock opt, median of %1 inputs").arg(stock.size()), median(stock), "runs/s");
        show("The same runs with coverage, on one core", median(probed), "runs/s");
        show("  against stock opt", median(gains), "times", "at least 3");
        show(QString("A gcov build, then gcov, median of %1 inputs").arg(gcov.size()), median(gcov), "ms");
        show("  runs with coverage against that", median(gcovGains), "times", "at least 100");
        show(QString("Probe overhead in time, median of %1 inputs").arg(overheads.size()), median(overheads),
             "%", "at most 15");
    }

    /// Runs alone, without the work that a search does on one thread between them.
    void twoWorkers() const {
        Worker worker(m_toolchain, {});
        const Example example = bundledExample("wrong-code");
        const RunOrder order{readFile(example.inputPath), example.arguments + QStringList{"-S"}};
        const auto timeWith = [&](int jobs) {
            WorkerPool pool(worker, jobs);
            return timeOf(
                3, [&] { pool.forEach(1000, [&](std::size_t, Worker& own) { own.runner.run(order); }); });
        };
        show("Runs of two workers against one", timeWith(1) / timeWith(2), "times", "at least 1.8");
    }

    void largeModule(const QString& source) {
        const QByteArray ir = runChecked({.program = stockTool("clang"),
                                          .arguments = QProcess::splitCommand(
                                              "-O2 -DNDEBUG -S -emit-llvm -Xclang -disable-llvm-passes -o - "
                                              "-Iprefix/include -Iinclude " +
                                              source),
                                          .directory = m_build.path()});
        Worker worker(m_toolchain, {});
        const Times times = compare({ir, {"-S", "-passes=default<O2>"}}, 5, worker);
        show(QString("%1, %2 lines of IR, default<O2>: stock opt")
                 .arg(QFileInfo(source).fileName())
                 .arg(ir.count('\n')),
             times.stock, "ms");
        show("  with coverage, assertions and a verifier after each change", times.probed / times.stock,
             "times", "at most 3");
        show("  probe overhead in time", 100 * (times.probed / times.bare.value_or(NAN) - 1), "%",
             "at most 15");
    }

    void sizes() const {
        const auto bytesIn = [&](const QString& path) {
            qint64 total = 0;
            for (const QString& object : filesUnder(path, {"*.o"}))
                total += QFileInfo(path + '/' + object).size();
            return double(total);
        };
        const auto growth = [](double with, double without) { return 100 * (with / without - 1); };
        show("Probe overhead in size, of the executable",
             growth(double(QFileInfo(m_toolchain.runner()).size()),
                    double(QFileInfo(m_toolchain.bareRunner()).size())),
             "%");
        show("  of the optimized objects",
             growth(bytesIn(m_build.filePath(recipe::gated.folder)),
                    bytesIn(m_build.filePath(recipe::bare.folder))),
             "%");
    }

    /// Whole searches, which also mutate, judge and rank.
    void searches() const {
        constexpr std::size_t stride = 5;
        std::vector<double> gains, scaling, waits;
        for (std::size_t index = 0; index < m_bugs.size(); index += stride) {
            const KnownBug& bug = m_bugs[index];
            const double alone = (OneCore(), search(bug.request, 1).rate);
            const Search together = search(bug.request, 2);
            if (!together.wait)
                continue;
            scaling.push_back(together.rate / alone);
            waits.push_back(*together.wait);
            if (m_stockTimes.contains(bug.name))
                gains.push_back(alone * m_stockTimes[bug.name] / 1000);
        }
        show(
            QString("Evaluations of whole searches on one core against stock opt, %1 bugs").arg(gains.size()),
            median(gains), "times", "at least 3");
        show(QString("Whole searches of two workers against one, %1 bugs").arg(scaling.size()),
             median(scaling), "times", "at least 1.8");
        show("Time to the first ranking, median", median(waits), "ms", "at most 1000");
        show("  longest", std::ranges::max(waits), "ms");
    }

    void commands() const {
        const QString program = QCoreApplication::applicationDirPath() + "/culprit";
        const QString store = m_user.path("store.db");
        launch({program, "localize", "--example", "crash", "--db", store});
        show("culprit --version", timeOf(21, [&] { launch({program, "--version"}); }), "ms", "at most 50");
        show("culprit list", timeOf(21, [&] { launch({program, "list", "--db", store}); }), "ms",
             "at most 50");
    }

private:
    struct Times {
        double stock;
        double probed;
        std::optional<double> bare;
    };

    struct Search {
        double rate;
        /// From before the toolchain is opened.
        std::optional<double> wait;
    };

    Times compare(RunOrder order, int repeats, Worker& worker) const {
        writeFile(m_input, order.program);
        order.controls = {.stepLimit = UINT64_MAX / 2, .cpuMilliseconds = 60'000};
        const auto run = [&] { worker.runner.run(order); };
        const bool succeeds = worker.runner.run(order).succeeded();
        Times times{
            timeOf(repeats, [&] { launch(QStringList{stockTool("opt"), m_input} + order.arguments); }),
            timeOf(repeats, run)};
        order.coverage = false;
        if (succeeds)
            times.bare = timeOf(repeats, run);
        return times;
    }

    [[nodiscard]] double timeWithGcov(const QStringList& arguments) const {
        const QDir folder(m_build.filePath("gcov"));
        for (const QString& counts : filesUnder(folder.path(), {"*.gcda"}))
            QFile::remove(folder.filePath(counts));
        QDir::setCurrent(m_build.path());
        return timeOf(1, [&] {
            launch(QStringList{folder.filePath("opt"), m_input} + arguments);
            QStringList gcov{stockTool("llvm-cov"), "gcov", "--stdout"};
            for (const QString& counts : filesUnder(folder.path(), {"*.gcda"}))
                gcov += folder.filePath(counts);
            launch(gcov);
        });
    }

    static Search search(Request request, int jobs) {
        request.jobs = jobs;
        QElapsedTimer clock;
        clock.start();
        std::optional<double> wait;
        const auto notice = [&](const Snapshot& snapshot) {
            if (snapshot.ranking && !wait)
                wait = double(clock.elapsed());
        };
        const Snapshot result =
            investigate(request, Toolchain::prepare(), {}, [&](const auto& snapshot) { notice(*snapshot); });
        notice(result);
        return {result.totals.evaluations / result.totals.seconds, wait};
    }

    const Toolchain m_toolchain = Toolchain::prepare();
    const QDir m_build{ToolchainCache::locate().buildFolder};
    const UserFolder m_user;
    const QString m_input = m_user.path("input.ll");
    std::vector<KnownBug> m_bugs;
    QHash<QString, double> m_stockTimes;
};

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    // Or stock opt would spend most of a crash on naming its frames.
    qputenv("LLVM_DISABLE_SYMBOLIZATION", "1");
    try {
        if (argc != 2)
            throw InputError(Message::verbatim("Usage: SpeedBenchmark CORPUS_DIR"));
        Benchmark benchmark(QFileInfo(argv[1]).absoluteFilePath());
        benchmark.singleRuns();
        benchmark.twoWorkers();
        for (const char* source : {"llvm/lib/Support/regexec.c", "llvm/lib/Support/APInt.cpp"})
            benchmark.largeModule(source);
        benchmark.sizes();
        benchmark.searches();
        benchmark.commands();
    } catch (const Error& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
