#include "core/hunt/ProgramPool.h"

#include "core/input/Compilation.h"
#include "core/input/UseOrder.h"
#include "core/ir/ModuleFacts.h"
#include "core/support/Error.h"
#include "core/toolchain/LitTests.h"
#include "core/toolchain/Worker.h"

#include <QRegularExpression>

namespace culprit {
namespace {

/// The start of a test, which has its RUN lines and its target.
QString headOf(const QString& path) {
    constexpr qint64 bytes = 2048;
    QFile file(path);
    if (!path.endsWith(".ll") || !file.open(QIODevice::ReadOnly | QIODevice::Text))
        return {};
    const QByteArray head = file.read(bytes);
    return QString::fromUtf8(head.left(head.lastIndexOf('\n')));
}

} // namespace

ProgramPool::ProgramPool(const HuntRequest& request, const Toolchain& toolchain, const Repertoire& repertoire)
    : m_repertoire(repertoire), m_sources(programSources(request, toolchain)) {
    QList<Entry> own;
    for (const auto& source : m_sources) {
        const QStringList paths = source->entries();
        // A shard keeps every program if they are generated, or too few to share out.
        for (qsizetype index = 0; index < paths.size(); ++index)
            if (paths[index].isEmpty() || paths.size() < request.shards ||
                index % request.shards == request.shard - 1)
                (source->isUsersOwn() ? own : m_entries) += {source.get(), paths[index]};
    }
    // The user's few programs would drown among the others, so they are repeated to make half of the pool.
    const qsizetype others = m_entries.size();
    do
        m_entries += own;
    while (!own.isEmpty() && m_entries.size() < 2 * others);
    if (m_entries.isEmpty())
        throw InputError(
            Message::sentences(Messages{Message::tr("There are no programs to test.")} + notes()));
}

QHash<QString, std::vector<std::size_t>> ProgramPool::entriesByWord() const {
    static const QRegularExpression pipeline(R"(RUN:.*?passes=(\S+))");
    static const QRegularExpression separator(R"([^-\w]+)");
    QHash<QString, std::vector<std::size_t>> entries;
    for (std::size_t entry = 0; entry < size(); ++entry)
        for (const QString& word :
             pipeline.match(headOf(m_entries[entry].path)).captured(1).split(separator, Qt::SkipEmptyParts))
            entries[word].push_back(entry);
    return entries;
}

Messages ProgramPool::notes() const {
    constexpr qsizetype listed = 10;
    const std::scoped_lock lock(m_mutex);
    Messages notes;
    for (const auto& source : m_sources)
        notes += source->obstacle();
    notes.removeAll(Message());
    if (!m_refusals.isEmpty())
        notes << Message::tr("Files that cannot be used: %1.").arg(m_refusals.size())
              << m_refusals.values().mid(0, listed);
    return notes;
}

bool ProgramPool::isUseless() const {
    const std::scoped_lock lock(m_mutex);
    return std::ranges::all_of(m_entries,
                               [&](const Entry& entry) { return m_refusals.contains(entry.path); });
}

bool ProgramPool::isPortable(std::size_t entry) const {
    const QString head = headOf(m_entries[entry].path);
    return !head.isEmpty() && !head.contains("triple") && !head.contains("REQUIRES:");
}

std::optional<Treatment> ProgramPool::treatmentOf(std::size_t entry, Random& random) const {
    static const QRegularExpression triple(R"re(\ntarget triple = "(.+)")re");
    const QString head = headOf(m_entries[entry].path);
    QList<QStringList> runs = litRuns(head);
    auto treatment = runs.isEmpty() ? std::nullopt : m_repertoire.adopt(random.pick(runs));
    if (const auto match = triple.match(head);
        treatment && match.hasMatch() && treatment->options.filter("-mtriple=").isEmpty())
        treatment->options << "-mtriple=" + match.captured(1);
    return treatment;
}

std::optional<TestProgram> ProgramPool::load(std::size_t entry, Random& random, Worker& worker) const {

    const auto& [source, path] = m_entries[entry];
    if (const std::scoped_lock lock(m_mutex); m_refusals.contains(path))
        return std::nullopt;
    try {
        return source->load(path, random, worker);
    } catch (const InputError& error) {
        const std::scoped_lock lock(m_mutex);
        if (source->isUsersOwn())
            m_refusals[path] =
                error.message().withTexts([](const QString& text) { return text.section('\n', 0, 0); });
        return std::nullopt;
    }
}

bool settleTarget(TestProgram& program, QStringList& options, Worker& worker) try {
    static const QRegularExpression target("^--?(mtriple|data-layout)=");
    static const QRegularExpression processor("^--?(mcpu|mattr)=");

    QStringList moved = options.filter(target);
    options.removeIf([](const QString& option) { return option.contains(target); });
    const auto facts = factsOf(program.ir, worker.helper);
    const bool hasTarget = !facts->triple.isEmpty();
    if (hasTarget && moved.filter('=' + facts->triple.section('-', 0, 0)).isEmpty())
        options.removeIf([](const QString& option) { return option.contains(processor); });
    if (hasTarget)
        moved.clear();
    if (!moved.isEmpty() || (hasTarget && facts->dataLayout.isEmpty()))
        program.ir = withoutUseOrder(normalizeIr(program.ir, program.origin, moved, worker));
    return true;
} catch (const InputError&) {
    return false;
}

} // namespace culprit
