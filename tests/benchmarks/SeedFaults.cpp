// Makes a corpus of seeded faults for `culprit bench`. A fault is a condition in LLVM's source that always
// goes one way, and that breaks one small input but few others of the same pass.
// Usage: SeedFaults OUT_DIR [--count N] [--seed S]
#include "core/isolate/Reproduction.h"
#include "tests/support/HealthyRuns.h"

#include <QCommandLineParser>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTextStream>

#include <cmath>
#include <deque>
#include <ranges>

using namespace culprit;

namespace {

const QString programFamily = "C";

/// Upper bounds on the shares of the corpus. They hold while it grows, so a prefix is a fair corpus too.
class Quotas {
public:
    explicit Quotas(int total) : m_total(total) {}

    [[nodiscard]] bool allows(const QString& trait) const {
        constexpr int headroom = 12;
        return m_counts.value(trait) < shareOf(trait) * std::min(m_cases + headroom, m_total);
    }

    [[nodiscard]] bool lags(const QString& trait) const {
        return m_counts.value(trait) < shareOf(trait) * m_cases;
    }

    [[nodiscard]] bool allowsAll(const QStringList& traits) const {
        return std::ranges::all_of(traits, [&](const QString& trait) { return allows(trait); });
    }

    void add(const QStringList& traits) {
        ++m_cases;
        for (const QString& trait : traits)
            ++m_counts[trait];
    }

    [[nodiscard]] int cases() const { return m_cases; }
    [[nodiscard]] bool full() const { return m_cases >= m_total; }
    [[nodiscard]] const QMap<QString, int>& counts() const { return m_counts; }

private:
    static double shareOf(const QString& trait) {
        static const QHash<QString, double> shares{{"wrong-code", 0.53},    {"crash", 0.36},
                                                   {"invalid-ir", 0.16},    {"hang", 0},
                                                   {"memory", 0},           {"top of stack", 0.11},
                                                   {"in the pass", 0.68},   {"outside the pass", 0.37},
                                                   {"in lib/IR", 0.03},     {"InstCombine", 0.26},
                                                   {"SLPVectorizer", 0.11}, {"LoopVectorize", 0.11},
                                                   {programFamily, 0.066}};
        constexpr double anyOtherPass = 0.04;
        return shares.value(trait, anyOtherPass);
    }

    int m_total;
    int m_cases = 0;
    QMap<QString, int> m_counts;
};

/// The tests of one pass, or the C programs.
struct Family {
    QString name;
    QStringList files;
    double weight = 0;
    /// The latest, oldest first.
    std::deque<HealthyRun> runs;
};

std::vector<Family> listFamilies(const Toolchain& toolchain) {
    constexpr qint64 maxBytes = 200'000;
    constexpr qsizetype minFiles = 10;
    // These are weighed against about 700 for all the others together.
    const QHash<QString, double> weights{
        {"InstCombine", 250}, {"SLPVectorizer", 110}, {"LoopVectorize", 110}};
    std::vector<Family> families;
    const QDir tests(toolchain.sourceFile("llvm/test/Transforms"));
    for (const QString& name : tests.entryList(QDir::Dirs | QDir::NoDotAndDotDot))
        if (const QStringList files = litFiles(tests.filePath(name), maxBytes); files.size() >= minFiles)
            families.push_back({name, files, weights.value(name, std::sqrt(files.size()))});

    Family& programs = families.emplace_back(Family{.name = programFamily, .weight = 80});
    for (const QFileInfo& file : QDir(CULPRIT_SOURCE_DIR "/tests/benchmarks/programs").entryInfoList({"*.c"}))
        programs.files << file.filePath();
    return families;
}

/// Tells conditions that decide something from those of assertions, loops and debug output.
class Conditions {
public:
    explicit Conditions(const Toolchain& toolchain) : m_toolchain(toolchain) {}

    bool couldBeMiswritten(ProbeId probe) {
        static const QRegularExpression checker(
            "verif|validate|assert|print|dump|operator|iterator|::~|invalidate$",
            QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression mechanical(R"(\b(assert|for|while|LLVM_DEBUG|DEBUG_WITH_TYPE) ?\()");
        const ProbeMap& probes = m_toolchain.probes();
        if (!probes.oppositeOf(probe))
            return false;
        const SourcePlace place = probes.placeOf(probe);
        if (place.line == 0 || (probes.isInfrastructure(probe) && !place.path.endsWith(".cpp")))
            return false;
        return !place.function.contains(checker) && !statementAt(place).contains(mechanical);
    }

    /// Whether it is about where an instruction may stand, which is what most invalid IR gets wrong.
    bool concernsPlacement(ProbeId probe) {
        static const QRegularExpression placement(
            "[dD]ominat|comesBefore|PHI|Phi|Incoming|Insert(ion)?P|getParent|"
            "LoopInvariant|contains\\(|[hH]oist|[sS]ink|Available");
        const SourcePlace place = m_toolchain.probes().placeOf(probe);
        return (place.function + statementAt(place)).contains(placement);
    }

private:
    QString statementAt(const SourcePlace& place) {
        static const QRegularExpression endsStatement(R"([;{}]\s*(//.*)?$|^\s*(//|#|$))");
        QStringList& lines = m_sources[place.path];
        if (lines.isEmpty() && QFile::exists(m_toolchain.sourceFile(place.path)))
            lines = QString::fromUtf8(readFile(m_toolchain.sourceFile(place.path))).split('\n');
        QString statement = lines.value(place.line - 1, "assert(");
        // The body of a loop without braces is a statement of its own.
        for (int line = place.line - 2;
             !statement.trimmed().startsWith("if (") && !lines.value(line).contains(endsStatement); --line)
            statement.prepend(lines[line]);
        return statement;
    }

    const Toolchain& m_toolchain;
    QHash<QString, QStringList> m_sources;
};

/// A pass's own code is its folder if it has one, and otherwise the files named like it.
QString homeOf(const QString& path) {
    static const QRegularExpression ownFolder("/Transforms/(\\w*InstCombine|Vectorize|Coroutines|ObjCARC)/");
    const auto folder = ownFolder.match(path);
    return folder.hasMatch() ? folder.captured() : '/' + QFileInfo(path).baseName().remove("Pass");
}

QStringList homesOf(const HealthyRun& run, const ProbeMap& probes) {
    QStringList homes;
    for (const ProbeId probe : run.probes)
        if (probes.kindOf(probe) == probes::SiteKind::Entry &&
            probes.pathOf(probe).contains("lib/Transforms/") &&
            probes.placeOf(probe).function.endsWith("Pass::run"))
            homes << homeOf(probes.pathOf(probe));
    return homes;
}

class Seeder {
public:
    Seeder(const Toolchain& toolchain, QString folder, int count, std::uint64_t seed)
        : m_probes(toolchain.probes()), m_worker(toolchain, {}), m_conditions(toolchain),
          m_families(listFamilies(toolchain)), m_folder(std::move(folder)), m_quotas(count), m_random(seed) {}

    void run() {
        while (!m_quotas.full()) {
            Family* family = drawFamily();
            if (!family)
                throw Error(Message::verbatim("The tests have run out before the corpus was full."));
            if (refresh(*family))
                seedOneFault(*family);
            else
                family->weight = 0;
        }
        for (const auto& [trait, count] : m_quotas.counts().asKeyValueRange())
            m_out << trait << ": " << count << '\n';
        m_out << "compiler runs: " << m_worker.runner.runCount() << Qt::endl;
    }

private:
    struct Candidate {
        double turn = 0;
        ProbeId probe = 0;
        QStringList traits;
    };

    /// Sorting by this draws without replacement, in proportion to the weights.
    double turnFor(double weight) { return -std::log1p(-m_random.unit()) / weight; }

    Family* drawFamily() {
        Family* drawn = nullptr;
        double earliest = INFINITY;
        for (Family& family : m_families)
            if (family.weight > 0 && m_quotas.allows(family.name))
                if (const double turn = turnFor(family.weight); turn < earliest) {
                    earliest = turn;
                    drawn = &family;
                }
        return drawn;
    }

    /// Adds a run to seed a fault in, and enough others to compare it with. False if the family has too few.
    bool refresh(Family& family) {
        constexpr std::size_t minRuns = 6;
        constexpr std::size_t maxRuns = 12;
        constexpr int patience = 14;
        for (int misses = 0; misses < patience; ++misses) {
            // In rotation, so that the runs come from different files.
            if (misses == 0 && family.runs.empty())
                m_random.shuffle(family.files);
            const QString path = family.files.takeFirst();
            family.files << path;
            const auto sample =
                family.name == programFamily ? drawProgram(path, m_random) : drawFunction(path, m_random);
            auto run = sample ? runHealthy(*sample, m_scratch, m_worker) : std::nullopt;
            if (!run || homesOf(*run, m_probes).isEmpty())
                continue;
            family.runs.push_back(std::move(*run));
            if (family.runs.size() > maxRuns)
                family.runs.pop_front();
            if (family.runs.size() >= minRuns)
                return true;
            misses = 0;
        }
        return family.runs.size() >= minRuns;
    }

    /// Weighted so that a branch which every test executes is drawn, over all tests, no more than any other.
    std::vector<Candidate> candidatesOf(const Family& family) {
        const HealthyRun& run = family.runs.back();
        const QStringList homes = homesOf(run, m_probes);
        std::vector<Candidate> candidates;
        for (const ProbeId probe : run.probes) {
            if (m_usedFunctions.contains(m_probes.functionOf(probe)) ||
                !m_conditions.couldBeMiswritten(probe))
                continue;
            const QString& path = m_probes.pathOf(probe);
            const bool atHome =
                std::ranges::any_of(homes, [&](const QString& home) { return path.contains(home); });
            QStringList traits{family.name, atHome ? "in the pass" : "outside the pass"};
            if (path.contains("/IR/"))
                traits << "in lib/IR";
            const auto executions = static_cast<double>(std::ranges::count_if(
                family.runs, [&](const HealthyRun& other) { return other.executed(probe); }));
            // Left to chance, one fault in fifty would give invalid IR.
            const double boost =
                m_quotas.lags("invalid-ir") && m_conditions.concernsPlacement(probe) ? 20 : 1;
            if (m_quotas.allowsAll(traits))
                candidates.push_back({turnFor(boost / (executions * executions)), probe, traits});
        }
        std::ranges::sort(candidates, {}, &Candidate::turn);
        return candidates;
    }

    void seedOneFault(const Family& family) {
        const std::size_t tries = family.name == programFamily ? 25 : 60;
        const HealthyRun& run = family.runs.back();
        const std::vector<Candidate> candidates = candidatesOf(family);
        for (const Candidate& candidate : std::views::take(candidates, tries)) {
            const std::optional<Failure> failure = failureWith(candidate.probe, run);
            // InstCombine's check for a fixpoint reports a missed optimization, which is no failure.
            if (!failure || failure->log.contains("did not reach a fixpoint"))
                continue;
            QStringList traits = candidate.traits + QStringList{toString(failure->kind)};
            if (failure->kind == FailureKind::Crash && crashesOnTheSpot(*failure, candidate.probe))
                traits << "top of stack";
            if (m_quotas.allowsAll(traits) && isSubtle(candidate.probe, family) &&
                reproduces(candidate.probe, run, failure->kind)) {
                save(candidate.probe, run.sample, failure->kind, traits);
                return;
            }
        }
    }

    std::optional<Failure> failureWith(ProbeId fault, const HealthyRun& healthy) {
        Experiment experiment = healthy.experiment;
        experiment.controls.seededFault = fault;
        RunResult run = experiment.run(m_worker);
        if (run.succeeded() && run.output == healthy.output)
            return std::nullopt;
        return assess(experiment, std::move(run), m_worker).failure;
    }

    /// Frames in the IR's data structures do not count, since anyone reading a stack skips them.
    [[nodiscard]] bool crashesOnTheSpot(const Failure& failure, ProbeId fault) const {
        const SourcePlace faulty = m_probes.placeOf(fault);
        for (const SourcePlace& frame : failure.stack) {
            if (frame.path == faulty.path && frame.function == faulty.function)
                return true;
            if (!frame.path.contains("/IR/") && !frame.path.contains("/Support/"))
                break;
        }
        return false;
    }

    /// It breaks at most a fifth of the family's other runs.
    bool isSubtle(ProbeId fault, const Family& family) {
        const std::size_t others = family.runs.size() - 1;
        std::size_t broken = 0;
        for (const HealthyRun& other : std::views::take(family.runs, others))
            if (other.executed(fault) && failureWith(fault, other) && ++broken > others / 5)
                return false;
        return true;
    }

    /// As the product sees it: steady with the fault, and with no failure of any kind without.
    bool reproduces(ProbeId fault, const HealthyRun& run, FailureKind kind) {
        Request request{.inputPath = saveSample(run.sample, m_scratch.path()),
                        .arguments = run.sample.arguments};
        if (reproduce(request, run.compilation, m_worker).observation.failure)
            return false;
        request.seededFault = fault;
        const auto failure = reproduce(request, run.compilation, m_worker).observation.failure;
        return failure && failure->kind == kind && !failure->flaky;
    }

    void save(ProbeId fault, const Sample& sample, FailureKind kind, const QStringList& traits) {
        m_quotas.add(traits);
        m_usedFunctions.insert(m_probes.functionOf(fault));
        const SourcePlace place = m_probes.placeOf(fault);
        const QString name = QString("%1-%2").arg(m_quotas.cases(), 3, 10, QChar('0')).arg(traits.front());
        const QJsonObject function{{"path", place.path}, {"name", place.function}};
        const QJsonObject description{
            {"origin", sample.origin},
            {"kind", toString(kind)},
            {"input", sample.fileName},
            {"args", QJsonArray::fromStringList(sample.arguments)},
            {"fix", QJsonObject{{"files", QJsonArray{place.path}}, {"functions", QJsonArray{function}}}},
            {"fault", QJsonObject{{"probe", qint64{fault}}, {"line", place.line}}}};
        saveSample(sample, m_folder + '/' + name);
        writeFile(m_folder + '/' + name + "/case.json", QJsonDocument(description).toJson());
        m_out << name << "  " << traits.sliced(1).join(", ") << "  " << place.path << ':' << place.line
              << "  " << place.function << Qt::endl;
    }

    const ProbeMap& m_probes;
    Worker m_worker;
    Conditions m_conditions;
    std::vector<Family> m_families;
    QString m_folder;
    Quotas m_quotas;
    Random m_random;
    std::set<std::uint32_t> m_usedFunctions;
    QTemporaryDir m_scratch;
    QTextStream m_out{stdout};
};

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addPositionalArgument("OUT_DIR", "Gets one folder for each case.");
    parser.addOptions({{"count", "Cases to make.", "N", "120"}, {"seed", "Fixes every draw.", "S", "1"}});
    parser.process(application);
    const int count = parser.value("count").toInt();
    if (parser.positionalArguments().size() != 1 || count <= 0)
        parser.showHelp(2);
    try {
        const Toolchain toolchain = Toolchain::prepare();
        Seeder(toolchain, parser.positionalArguments().front(), count, parser.value("seed").toULongLong())
            .run();
    } catch (const Error& error) {
        QTextStream(stderr) << error.message().english() << Qt::endl;
        return 3;
    }
}
