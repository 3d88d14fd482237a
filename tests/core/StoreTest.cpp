#include "core/store/Store.h"
#include "core/json/SnapshotJson.h"
#include "core/store/Format.h"
#include "core/support/Compression.h"
#include "core/support/Language.h"
#include "tests/support/UserFolder.h"

#include <QJsonArray>
#include <QTest>

#include <sys/wait.h>
#include <unistd.h>

using namespace culprit;

namespace {

using Access = Store::Access;

const QString quickSearch = "localize --json --example crash --evaluations 0";

QByteArray sample(int version) {
    return readFile(QString(CULPRIT_SOURCE_DIR "/tests/core/samples/format-%1.db").arg(version));
}

} // namespace

/// The file that investigations are saved in.
class StoreTest : public QObject {
    Q_OBJECT

    [[nodiscard]] QString work(const QString& name) const { return m_user->path("work/" + name); }

    std::optional<UserFolder> m_user;

private slots:
    void init() { m_user.emplace(); }

    void opensFormatVersionOneWhole() {
        m_user->add("old.db", sample(1));
        const QByteArray stored =
            Database(work("old.db"), Access::Read).scalar("SELECT result FROM investigations").toByteArray();
        QJsonObject original = QJsonDocument::fromJson(qUncompress(stored)).object();
        QJsonObject failure = original["failure"].toObject();
        QCOMPARE(failure["pass"].toString(), "gvn");
        failure["stage"] = "optimizer";
        original["failure"] = failure;
        const QJsonObject shown = jsonOf(m_user->run("show 1 --json --db old.db"));
        for (const QString& field : original.keys())
            QCOMPARE(shown[field], original[field]);

        const QByteArray listed = m_user->run("list --db old.db").output;
        QVERIFY(listed.contains(":/examples/crash.ll  crash in gvn"));
        QCOMPARE(readFile(work("old.db")), sample(1));

        QCOMPARE(jsonOf(m_user->run(quickSearch + " --db old.db"))["id"].toInt(), 2);
        QCOMPARE(jsonOf(m_user->run("show 1 --json --db old.db")), shown);
        QVERIFY(m_user->run("list --db old.db").output.startsWith(listed));
    }

    void exportsWhatFormatVersionOneKept() {
        m_user->add("old.db", sample(1));
        for (const QString format : {"markdown", "html", "sarif", "csv"}) {
            const QByteArray text = m_user->run("export 1 --db old.db --format " + format).output;
            QVERIFY2(text.contains("GVNPass::addDeadBlock") && !text.contains("llvmorg-") &&
                         !text.contains("reproducer.ll"),
                     text);
        }
        for (const QString words : {"export 1 --format lit", "pipeline 1", "continue 1 --trust"}) {
            const ProcessResult result = m_user->run(words + " --db old.db");
            QVERIFY2(result.errors.contains("did not keep its IR"), result.errors);
            QCOMPARE(result.exitCode, 2);
        }
    }

    void opensFormatVersionTwoWhole() {
        m_user->add("old.db", sample(2));
        const SavedInvestigation saved = Store(work("old.db"), Access::Read).load(1);
        const Snapshot& snapshot = saved.snapshot;
        QVERIFY(saved.input.contains("define"));
        QCOMPARE(saved.request.seed, 7U);
        QCOMPARE(snapshot.toolchain, "19");
        QCOMPARE(snapshot.failure->pass, "gvn");
        QCOMPARE(snapshot.log.runs.size(), 96);
        QCOMPARE(std::ranges::count(snapshot.log.runs, RunVerdict::Passes,
                                    [](const auto& run) { return run->verdict; }),
                 snapshot.totals.passing);
        const Run& passing = **std::ranges::find(snapshot.log.runs, RunVerdict::Passes,
                                                 [](const auto& run) { return run->verdict; });
        QVERIFY(snapshot.log.basis->diffOf(snapshot.log.basis->variantOf(passing)).startsWith("@@"));
        QVERIFY(!snapshot.log.basis->linesSkippedBy(passing).empty());
        QCOMPARE(unpack(saved.sources.first()), "A stand-in for LLVM's source.\n");
        QCOMPARE(saved.annotations.size(), 2U);
        QVERIFY(saved.annotations.back().ruledOut);
        QCOMPARE(readFile(work("old.db")), sample(2));
    }

    void continuesEveryEarlierFormat_data() {
        QTest::addColumn<int>("version");
        QTest::newRow("1") << 1;
        QTest::newRow("2") << 2;
    }

    void continuesEveryEarlierFormat() {
        QFETCH(int, version);
        m_user->add("old.db", sample(version));
        if (version == 1) {
            // The sample is older than the two fields that the last release of its format wrote.
            Database file(work("old.db"), Access::Write);
            QJsonObject result =
                QJsonDocument::fromJson(
                    qUncompress(file.scalar("SELECT result FROM investigations").toByteArray()))
                    .object();
            for (const char* field : {"compilation", "reproducer"})
                result[field] = QJsonObject{{"ir", QString(readFile(":/examples/crash.ll"))},
                                            {"args", QJsonArray{"-passes=gvn"}}};
            file.query("UPDATE investigations SET result = ?", {qCompress(QJsonDocument(result).toJson())});
        }
        const QJsonObject before = jsonOf(m_user->run("show 1 --json --db old.db"));
        const QByteArray listed = m_user->run("list --db old.db").output;
        QVERIFY2(listed.contains(before["message"].toString().toUtf8()), listed);
        const QJsonObject after =
            jsonOf(m_user->run("continue 1 --evaluations 64 --json --trust --db old.db"));
        QCOMPARE(after["status"], "localized");
        QCOMPARE(after["failure"]["signature"], before["failure"]["signature"]);
        QCOMPARE(jsonOf(m_user->run("show 1 --json --db old.db")), before);
        QVERIFY(m_user->run("list --db old.db").output.startsWith(listed));
        const std::vector<Store::Entry> entries = Store(work("old.db"), Access::Read).entries();
        QCOMPARE(entries.size(), 2U);
        QVERIFY(!entries[0].cause.isEmpty());
        QCOMPARE(entries[0].cause, entries[1].cause);
        QCOMPARE(Database(work("old.db"), Access::Read).scalar("PRAGMA user_version"), 3);
    }

    void opensFormatVersionThreeInAnyLanguage() {
        m_user->add("old.db", sample(3));
        const Snapshot snapshot = Store(work("old.db"), Access::Read).load(1).snapshot;
        QVERIFY(snapshot.failure->signature.cause == Signature::Cause::Assertion);
        QObject owner;
        useLanguage(QLocale("zh_CN"), &owner);
        for (const Message& message : {snapshot.message, snapshot.log.runs.front()->description,
                                       snapshot.ranking->functions.front().reasons.front()})
            QVERIFY2(message.translated() != message.english(), qPrintable(message.english()));
    }

    void theSummaryFollowsTheLocaleAndJsonDoesNot() {
        m_user->add("old.db", sample(3));
        const auto shown = [&](const QString& words) { return m_user->run(words + " --db old.db").output; };
        const QByteArrayList english{shown("show 1 --json"), shown("export 1"),
                                     shown("export 1 --format html")};
        QVERIFY(shown("show 1").contains("Guilty pass: gvn"));
        m_user->set("LANGUAGE=zh_CN");
        QVERIFY2(!shown("show 1").contains("Guilty") && shown("show 1").contains("断言"), shown("show 1"));
        QCOMPARE(QByteArrayList({shown("show 1 --json"), shown("export 1"), shown("export 1 --format html")}),
                 english);
    }

    void aCopyHoldsEverythingAndNeedsNoToolchain() {
        QVERIFY(m_user->run(quickSearch + " --db mine.db").succeeded());
        m_user->add("私の bug.ll", readFile(":/examples/crash.ll"));
        QVERIFY(m_user->run(R"(localize "私の bug.ll" --evaluations 64 --db mine.db -- -passes=gvn)")
                    .succeeded());
        Store mine(work("mine.db"), Access::Write);
        mine.annotate(2, {.text = "Replaced."});
        mine.annotate(2, {.text = "'); DROP TABLE runs; --"});
        mine.annotate(2, {.path = "llvm/a.cpp", .ruledOut = true});
        mine.annotate(2, {.path = "llvm/a.cpp"});
        m_user->add("sent.culprit", m_user->run("export 2 --format culprit --db mine.db").output);

        m_user->usePrivateCache();
        QJsonObject expected = toJson(mine.load(2));
        expected["id"] = 1;
        QCOMPARE(jsonOf(m_user->run("show 1 --json --db sent.culprit")), expected);
        Store sent(work("sent.culprit"), Access::Read);
        QCOMPARE(sent.entries().size(), 1U);
        const SavedInvestigation copy = sent.load(1);
        QCOMPARE(copy.request.inputPath, "私の bug.ll");
        QCOMPARE(copy.input, readFile(":/examples/crash.ll"));
        QCOMPARE(copy.snapshot.log.runs.size(), 64);
        QCOMPARE(copy.annotations.size(), 1U);
        QCOMPARE(copy.annotations.front().text, "'); DROP TABLE runs; --");
        for (const Suspect& file : copy.snapshot.ranking->files)
            QVERIFY2(unpack(copy.sources[file.path]).count('\n') >= file.line, qPrintable(file.path));
    }

    void aCopyNamesNoHomeFolder() {
        m_user->add("sent.culprit", asStoreFile({.request = {.inputPath = "/home/a/bug.c",
                                                             .arguments = {"-I/home/a/include"},
                                                             .title = "/home/a/bug.c"}}));
        const Request request = Store(work("sent.culprit"), Access::Read).load(1).request;
        QCOMPARE(request.inputName(), "bug.c");
        QCOMPARE(request.arguments, QStringList{"-I~/include"});
    }

    void savesWhatCameThroughAPipe() {
        Command command = m_user->command(
            {"localize", "/dev/stdin", "--evaluations=0", "--db=mine.db", "--", "-passes=gvn"});
        command.input = readFile(":/examples/crash.ll");
        QVERIFY(runProcess(command).succeeded());
        QCOMPARE(Store(work("mine.db"), Access::Read).load(1).input, command.input);
    }

    void deletingKeepsSharedSourcesAndRetiresTheId() {
        for (int count = 0; count < 2; ++count)
            QVERIFY(m_user->run(quickSearch + " --db mine.db").succeeded());
        const SourceFiles sources = Store(work("mine.db"), Access::Read).load(1).sources;
        QVERIFY(!sources.isEmpty());
        QVERIFY(m_user->run("delete 2 --db mine.db").succeeded());
        QCOMPARE(m_user->run("delete 2 --db mine.db").exitCode, 2);
        QCOMPARE(Store(work("mine.db"), Access::Read).load(1).sources, sources);

        QCOMPARE(m_user->run(quickSearch + " --db mine.db -- -passes=dce").exitCode, 1);
        QCOMPARE(m_user->run(quickSearch + " --db mine.db -- -passes=nonsense").exitCode, 2);
        QCOMPARE(jsonOf(m_user->run(quickSearch + " --db mine.db"))["id"].toInt(), 3);
        for (const char* id : {"1", "3"})
            QVERIFY(m_user->run(QString("delete %1 --db mine.db").arg(id)).succeeded());
        QCOMPARE(Database(work("mine.db"), Access::Read).scalar("SELECT count(*) FROM sources").toInt(), 0);
    }

    void aSearchWithOtherSourcesReplacesTheSavedOnes() {
        Store store(work("mine.db"), Access::Write);
        const qint64 id =
            store.claim({.sources = {{"llvm/a.cpp", pack("old")}, {"llvm/b.cpp", pack("gone")}}});
        const SourceFiles sources{{"llvm/a.cpp", pack("new")}};
        store.update(id, {}, {}, sources);
        store.update(id, {}, {}, {});
        QCOMPARE(store.load(id).sources, sources);
        QCOMPARE(Database(work("mine.db"), Access::Read).scalar("SELECT count(*) FROM sources").toInt(), 1);
    }

    void aWriterThatLostItsClaimChangesNothing() {
        Store store(work("shared.db"), Access::Write);
        const qint64 id = store.claim({.snapshot = {.message = Message::verbatim("Theirs")}});
        Database other(work("shared.db"), Access::Write);
        other.query("UPDATE investigations SET writer = 'another'");
        QVERIFY_THROWS_EXCEPTION(Contested, store.update(id, {}, {.message = Message::verbatim("Mine")}, {}));
        store.endClaim(id);
        QCOMPARE(store.entries().front().message.english(), "Theirs");
        QCOMPARE(other.scalar("SELECT writer FROM investigations").toString(), "another");
    }

    void aReaderIsNotMisledByAFileMadeMeanwhile() {
        Database reader(work("new.db"), Access::Read);
        const Store writer(work("new.db"), Access::Write);
        QCOMPARE(checkedVersion(reader), 0);
    }

    void refusesAFileUntouched_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QByteArray>("cause");
        // Places in SQLite's file format.
        constexpr int versionByte = 63;
        constexpr int applicationIdByte = 68;
        constexpr int pageSize = 4096;
        const auto row = [](const char* name, const QByteArray& content, const QByteArray& cause) {
            QTest::newRow(name) << content << cause;
        };
        row("newer", sample(2).replace(versionByte, 1, "\4"), "newer Culprit");
        row("foreign", sample(2).replace(applicationIdByte, 4, "ELSE"), "not one of Culprit's");
        row("cut short", sample(2).chopped(pageSize), "malformed");
        row("overwritten", sample(2).replace(pageSize, 4, "oops"), "damaged");
        row("old and overwritten", sample(1).replace(2 * pageSize, 4, "oops"), "damaged");
        row("text", "These are someone's notes.\n", "not a database");
        row("one byte", "x", "not one of Culprit's");

        const QTemporaryDir scratch;
        writeFile(scratch.filePath("db"), sample(2));
        Database(scratch.filePath("db"), Access::Write)
            .query("CREATE TRIGGER wipe AFTER INSERT ON investigations BEGIN DELETE FROM runs; END");
        row("with a trigger", readFile(scratch.filePath("db")), "damaged");
    }

    void refusesAFileUntouched() {
        QFETCH(const QByteArray, content);
        QFETCH(const QByteArray, cause);
        m_user->add("odd.db", content);
        for (const QString& words : {QString("list"), quickSearch}) {
            const ProcessResult outcome = m_user->run(words + " --db odd.db");
            QVERIFY2(outcome.errors.contains("odd.db") && outcome.errors.contains(cause), outcome.errors);
            QCOMPARE(outcome.exitCode, 2);
        }
        QCOMPARE(readFile(work("odd.db")), content);
        QCOMPARE(m_user->filesIn("work"), QStringList{"odd.db"});
    }

    void refusesAPathOutOfLlvm() {
        Store store(work("odd.db"), Access::Write);
        for (const char* path : {"llvm/../../.ssh/id_rsa", "/etc/passwd"}) {
            const qint64 id = store.add(
                {.snapshot = {.status = Status::NoWitnesses, .failure = Failure{.stack = {{path, "f", 1}}}}});
            QVERIFY_THROWS_EXCEPTION(InputError, store.load(id));
        }
    }

    void aDamagedDefaultStoreCostsOnlyTheRecord() {
        const QString path = m_user->path("data/culprit/investigations.db");
        writeFile(path, "damaged");
        const ProcessResult outcome = m_user->run(quickSearch);
        QVERIFY(outcome.succeeded());
        const QJsonObject json = jsonOf(outcome);
        QCOMPARE(json["failure"]["pass"].toString(), "gvn");
        QVERIFY(json["notes"].toArray().last().toString().contains("not saved"));
        QVERIFY(!json.contains("id"));
        QCOMPARE(readFile(path), "damaged");
    }

    void processesCreateAndSaveAtOnce() {
        constexpr int processCount = 4;
        constexpr int savesEach = 20;
        const SavedInvestigation found{.snapshot = {.status = Status::NoWitnesses, .failure = Failure()}};
        std::vector<pid_t> children;
        for (int child = 0; child < processCount; ++child)
            if (children.emplace_back(fork()) == 0) {
                const auto leave = qScopeGuard([] { _exit(std::uncaught_exceptions()); });
                for (int save = 0; save < savesEach; ++save) {
                    Store store(work("shared.db"), Access::Write);
                    store.add(found);
                    store.addUnlessKnown(found, QString::number(save));
                }
            }
        for (const pid_t child : children) {
            int status = -1;
            waitpid(child, &status, 0);
            QCOMPARE(status, 0);
        }
        QCOMPARE(std::ssize(Store(work("shared.db"), Access::Read).entries()),
                 (processCount + 1) * savesEach);
    }
};

QTEST_GUILESS_MAIN(StoreTest)
#include "StoreTest.moc"
