#include "core/hunt/ProgramSource.h"

#include "core/input/ClangJob.h"
#include "core/input/Compilation.h"
#include "core/input/UseOrder.h"
#include "core/ir/Edits.h"
#include "core/ir/ModuleFacts.h"
#include "core/programs/Csmith.h"
#include "core/support/Files.h"
#include "core/toolchain/LitTests.h"
#include "core/toolchain/Worker.h"

#include <QRegularExpression>

namespace culprit {
namespace {

/// The whole of a small module, and otherwise one function with those that it needs. Nothing if that is still
/// too large.
std::optional<TestProgram> partOf(const QByteArray& ir, const QString& origin, qsizetype largestBytes,
                                  Random& random, IrHelper& helper) try {
    constexpr qsizetype smallBytes = 1500;
    // These intrinsics come with rules that the verifier does not check and that edits would break.
    static const QRegularExpression fragile(
        R"(^llvm\.(coro|experimental\.gc|call\.preallocated|localescape).*)");
    const auto facts = factsOf(ir, helper);
    if (facts->functions.empty())
        return std::nullopt;
    QByteArray part = ir;
    if (ir.size() > smallBytes && facts->functions.size() > 1)
        part = withoutUseOrder(
            extractFunction(ir, random.pick(facts->functions).name, Relatives::CalleesAndCallers, helper));
    if (part.isEmpty() || part.size() > largestBytes ||
        factsOf(part, helper)->externals.indexOf(fragile) >= 0)
        return std::nullopt;
    return TestProgram{part, origin};
} catch (const HelperError&) {
    // Another function of the same file may do.
    return std::nullopt;
}

std::optional<TestProgram> whole(std::optional<RunnableProgram> runnable, const QString& origin) {
    if (!runnable)
        return std::nullopt;
    return TestProgram{runnable->ir, origin, std::make_shared<const RunnableProgram>(*runnable)};
}

class RegressionTests : public ProgramSource {
public:
    explicit RegressionTests(const Toolchain& toolchain) : m_toolchain(toolchain) {}

    [[nodiscard]] QStringList entries() const override {
        constexpr qint64 largestBytes = 300'000;
        return m_toolchain.component().tests(m_toolchain.sourceFolder(), largestBytes);
    }

    [[nodiscard]] std::optional<TestProgram> load(const QString& path, Random& random,
                                                  Worker& worker) const override {
        constexpr qsizetype largestBytes = 10'000;
        const QByteArray test = readFile(path);
        if (isMeantToFail(QString::fromUtf8(test)))
            return std::nullopt;
        QByteArrayList lines = test.split('\n');
        lines.removeIf([](const QByteArray& line) { return line.startsWith(';'); });
        return partOf(lines.join('\n'), path.mid(m_toolchain.sourceFolder().size() + 1), largestBytes, random,
                      worker.helper);
    }

private:
    const Toolchain& m_toolchain;
};

class CsmithPrograms : public ProgramSource {
public:
    explicit CsmithPrograms(const Toolchain& /*toolchain*/) {}

    [[nodiscard]] QStringList entries() const override {
        // One of them costs as much as hundreds of tests.
        constexpr qsizetype count = 12;
        return QStringList(hasCsmith() ? count : 0);
    }

    [[nodiscard]] std::optional<TestProgram> load(const QString& /*entry*/, Random& random,
                                                  Worker& worker) const override {
        const std::uint64_t seed = random.below(INT_MAX);
        return whole(generateCsmithProgram(seed, worker.helper, worker.stop),
                     QString("Csmith, seed %1").arg(seed));
    }

    [[nodiscard]] Message obstacle() const override {
        return hasCsmith() ? Message()
                           : Message::tr("Csmith is not installed, so no programs are generated.");
    }
};

class UsersFolder : public ProgramSource {
public:
    explicit UsersFolder(const QString& folder) {
        for (const QString& file : QFileInfo(folder).isDir() ? filesUnder(folder) : QStringList())
            if (file.endsWith(".ll") || file.endsWith(".bc") || isCOrCxx(file))
                m_paths << QDir(folder).absoluteFilePath(file);
        if (m_paths.isEmpty())
            throw InputError(Message::tr("%1 is not a folder with IR, C or C++ files in it.").arg(folder));
    }

    [[nodiscard]] QStringList entries() const override { return m_paths; }
    [[nodiscard]] bool isUsersOwn() const override { return true; }

    [[nodiscard]] std::optional<TestProgram> load(const QString& path, Random& random,
                                                  Worker& worker) const override {
        constexpr qsizetype largestBytes = 100'000;
        if (isCOrCxx(path))
            if (auto program = whole(runnableFromSource(path, worker.helper, worker.stop), path))
                return program;
        const QByteArray source =
            isCOrCxx(path) ? ClangJob(path, {"-O2"}, worker.stop, worker.toolchain.tools()).frontEndIr()
                           : readIr(path);
        if (isMeantToFail(QString::fromUtf8(source)))
            return std::nullopt;
        const QByteArray ir = withoutUseOrder(normalizeIr(source, path, {}, worker));
        if (factsOf(ir, worker.helper)->definesMain() && random.chance(0.5))
            if (auto program = whole(runnableFromIr(ir, worker.helper), path))
                return program;
        return partOf(ir, path, largestBytes, random, worker.helper);
    }

private:
    QStringList m_paths;
};

template <typename Source>
std::unique_ptr<ProgramSource> makeSource(const Toolchain& toolchain) {
    return std::make_unique<Source>(toolchain);
}

constexpr std::array namedSources{std::pair("tests", &makeSource<RegressionTests>),
                                  std::pair("csmith", &makeSource<CsmithPrograms>)};

} // namespace

QStringList programSourceNames() {
    QStringList names;
    for (const auto& [name, make] : namedSources)
        names += name;
    return names;
}

std::vector<std::unique_ptr<ProgramSource>> programSources(const HuntRequest& request,
                                                           const Toolchain& toolchain) {
    std::vector<std::unique_ptr<ProgramSource>> sources;
    for (const auto& [name, make] : namedSources)
        if (request.sources.contains(name))
            sources.push_back(make(toolchain));
    for (const QString& folder : request.programFolders)
        sources.push_back(std::make_unique<UsersFolder>(folder));
    return sources;
}

} // namespace culprit
