#include "core/hunt/ProgramPool.h"

#include "core/input/ClangInput.h"
#include "core/input/Compilation.h"
#include "core/input/UseOrder.h"
#include "core/programs/Csmith.h"
#include "core/support/Error.h"
#include "core/toolchain/LitTests.h"
#include "core/toolchain/Worker.h"

#include <QDir>
#include <QRegularExpression>

namespace culprit {
namespace {

constexpr qint64 largestTestBytes = 300'000;
/// A program from Csmith costs as much as hundreds of tests.
constexpr qsizetype csmithEntries = 12;

/// The start of a test, which has its RUN lines and its target.
QString headOf(const QString& path) {
    constexpr qint64 bytes = 2048;
    QFile file(path);
    if (!path.endsWith(".ll") || !file.open(QIODevice::ReadOnly | QIODevice::Text))
        return {};
    const QByteArray head = file.read(bytes);
    return QString::fromUtf8(head.left(head.lastIndexOf('\n')));
}

QByteArray withoutComments(const QByteArray& ir) {
    QByteArrayList lines = ir.split('\n');
    lines.removeIf([](const QByteArray& line) { return line.startsWith(';'); });
    return lines.join('\n');
}

/// The whole of a small module, and otherwise one function with those that it needs. Empty if still too
/// large.
QByteArray partOf(const QByteArray& ir, qsizetype largestBytes, Random& random, IrHelper& helper) {
    constexpr qsizetype smallBytes = 1500;
    static const QRegularExpression definition(R"(^define [^@\n]*@([-\w.$]+)\()",
                                               QRegularExpression::MultilineOption);
    const QString text = QString::fromUtf8(ir);
    QStringList functions;
    for (const auto& match : definition.globalMatch(text))
        functions << match.captured(1);
    if (functions.isEmpty())
        return {};
    QByteArray part = ir;
    if (ir.size() > smallBytes && functions.size() > 1) {
        const QJsonObject reply = helper.call(
            "extract",
            {{"ir", text}, {"function", random.pick(functions)}, {"callees", true}, {"callers", true}});
        part = withoutUseOrder(reply["ir"].toString().toUtf8());
    }
    return part.size() > largestBytes ? QByteArray() : part;
}

std::optional<TestProgram> whole(std::optional<RunnableProgram> runnable, const QString& origin) {
    if (!runnable)
        return std::nullopt;
    return TestProgram{runnable->ir, origin, std::make_shared<const RunnableProgram>(*runnable)};
}

std::optional<TestProgram> loadOwn(const QString& path, Random& random, Worker& worker) {
    constexpr qsizetype largestBytes = 100'000;
    if (isCOrCxx(path))
        if (auto program = whole(runnableFromSource(path, worker.helper, worker.stop), path))
            return program;
    const QByteArray source = isCOrCxx(path)
                                  ? translateSource(path, {"-O2"}, worker.stop, worker.toolchain.tools()).ir
                                  : readIr(path);
    if (isMeantToFail(QString::fromUtf8(source)))
        return std::nullopt;
    const QByteArray ir = withoutUseOrder(normalizeIr(source, path, {}, worker));
    if (ir.contains(" @main(") && random.chance(0.5))
        if (auto program = whole(runnableFromIr(ir, worker.helper), path))
            return program;
    return TestProgram{partOf(ir, largestBytes, random, worker.helper), path};
}

} // namespace

ProgramPool::ProgramPool(const HuntRequest& request, const Toolchain& toolchain, const Repertoire& repertoire)
    : m_repertoire(repertoire), m_testFolder(toolchain.sourceFile("llvm/test/")) {
    // A shard keeps every program if there are too few to share out.
    const auto addShare = [&](const QStringList& paths) {
        for (qsizetype index = 0; index < paths.size(); ++index)
            if (paths.size() < request.shards || index % request.shards == request.shard - 1)
                m_paths << paths[index];
    };
    if (request.regressionTests)
        addShare(litFiles(m_testFolder + "Transforms", largestTestBytes) +
                 litFiles(m_testFolder + "Analysis", largestTestBytes));
    m_testCount = m_paths.size();
    for (const QString& folder : request.programFolders) {
        QStringList paths;
        for (const QString& file : QFileInfo(folder).isDir() ? filesUnder(folder) : QStringList())
            if (file.endsWith(".ll") || file.endsWith(".bc") || isCOrCxx(file))
                paths << QDir(folder).absoluteFilePath(file);
        if (paths.isEmpty())
            throw InputError(folder + " is not a folder with IR, C or C++ files in it.");
        addShare(paths);
    }
    // The user's few programs would drown among the tests, so they are repeated to make half of the pool.
    for (const QStringList own = m_paths.mid(m_testCount); !own.isEmpty() && size() < 2 * m_testCount;)
        m_paths += own;
    if (request.csmith && hasCsmith())
        m_paths += QStringList(csmithEntries);
    else if (request.csmith)
        m_notes << "Csmith is not installed, so no programs are generated.";
    if (m_paths.isEmpty())
        throw InputError(("There are no programs to test. " + m_notes.join(' ')).trimmed());
}

QHash<QString, std::vector<std::size_t>> ProgramPool::entriesByWord() const {
    static const QRegularExpression pipeline(R"(RUN:.*?passes=(\S+))");
    static const QRegularExpression separator(R"([^-\w]+)");
    QHash<QString, std::vector<std::size_t>> entries;
    for (std::size_t entry = 0; entry < size(); ++entry)
        for (const QString& word :
             pipeline.match(headOf(m_paths[entry])).captured(1).split(separator, Qt::SkipEmptyParts))
            entries[word].push_back(entry);
    return entries;
}

QStringList ProgramPool::notes() const {
    constexpr qsizetype listed = 10;
    const std::scoped_lock lock(m_mutex);
    QStringList notes = m_notes;
    if (!m_refusals.isEmpty())
        notes << QString("Files that cannot be used: %1.").arg(m_refusals.size())
              << m_refusals.values().mid(0, listed);
    return notes;
}

bool ProgramPool::isUseless() const {
    const std::scoped_lock lock(m_mutex);
    return std::ranges::all_of(m_paths, [&](const QString& path) { return m_refusals.contains(path); });
}

bool ProgramPool::isPortable(std::size_t entry) const {
    const QString head = headOf(m_paths[entry]);
    return !head.isEmpty() && !head.contains("triple") && !head.contains("REQUIRES:");
}

std::optional<Treatment> ProgramPool::treatmentOf(std::size_t entry, Random& random) const {
    static const QRegularExpression triple(R"re(\ntarget triple = "(.+)")re");
    const QString head = headOf(m_paths[entry]);
    QList<QStringList> runs = litRuns(head);
    auto treatment = runs.isEmpty() ? std::nullopt : m_repertoire.adopt(random.pick(runs));
    if (const auto match = triple.match(head);
        treatment && match.hasMatch() && treatment->options.filter("-mtriple=").isEmpty())
        treatment->options << "-mtriple=" + match.captured(1);
    return treatment;
}

std::optional<TestProgram> ProgramPool::load(std::size_t entry, Random& random, Worker& worker) const {
    constexpr qsizetype largestPartBytes = 10'000;
    const QString& path = m_paths[entry];
    if (path.isEmpty()) {
        const std::uint64_t seed = random.below(INT_MAX);
        return whole(generateCsmithProgram(seed, worker.helper, worker.stop),
                     QString("Csmith, seed %1").arg(seed));
    }
    if (const std::scoped_lock lock(m_mutex); m_refusals.contains(path))
        return std::nullopt;
    std::optional<TestProgram> program;
    try {
        if (entry >= m_testCount)
            program = loadOwn(path, random, worker);
        else if (const QByteArray test = readFile(path); !isMeantToFail(QString::fromUtf8(test)))
            program = {partOf(withoutComments(test), largestPartBytes, random, worker.helper),
                       "llvm/test/" + path.mid(m_testFolder.size())};
    } catch (const InputError& error) {
        const std::scoped_lock lock(m_mutex);
        if (entry >= m_testCount)
            m_refusals[path] = error.message().section('\n', 0, 1);
        return std::nullopt;
    }
    // These intrinsics come with rules that the verifier does not check and that edits would break.
    static const QRegularExpression fragile(
        R"(@llvm\.(coro|experimental\.gc|call\.preallocated|localescape))");
    if (!program || program->ir.isEmpty() || QString::fromUtf8(program->ir).contains(fragile))
        return std::nullopt;
    return program;
}

bool settleTarget(TestProgram& program, QStringList& options, Worker& worker) {
    static const QRegularExpression target("^--?(mtriple|data-layout)=");
    static const QRegularExpression processor("^--?(mcpu|mattr)=");
    static const QRegularExpression ownTriple(R"re(target triple = "([^-"]*))re");
    QStringList moved = options.filter(target);
    options.removeIf([](const QString& option) { return option.contains(target); });
    const auto own = ownTriple.match(QString::fromUtf8(program.ir));
    if (own.hasMatch() && moved.filter('=' + own.captured(1)).isEmpty())
        options.removeIf([](const QString& option) { return option.contains(processor); });
    if (own.hasMatch())
        moved.clear();
    if (moved.isEmpty() && (!own.hasMatch() || program.ir.contains("target datalayout")))
        return true;
    try {
        program.ir = withoutUseOrder(normalizeIr(program.ir, program.origin, moved, worker));
        return true;
    } catch (const InputError&) {
        return false;
    }
}

} // namespace culprit
