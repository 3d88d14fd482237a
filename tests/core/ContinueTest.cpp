#include "core/json/SnapshotJson.h"
#include "core/store/Store.h"
#include "tests/support/UserFolder.h"

#include <QJsonArray>
#include <QProcess>
#include <QTest>

using namespace culprit;

namespace {

using Access = Store::Access;

QList<std::tuple<std::optional<QByteArray>, std::optional<QString>, Message>>
variantsOf(const Snapshot& snapshot) {
    QList<std::tuple<std::optional<QByteArray>, std::optional<QString>, Message>> variants;
    for (const auto& run : snapshot.log.runs) {
        const Variant variant = snapshot.log.basis->variantOf(*run);
        variants += {variant.program, variant.passes, variant.description};
    }
    return variants;
}

} // namespace

/// Going on with a saved search.
class ContinueTest : public QObject {
    Q_OBJECT

    Store store(Access access = Access::Read) { return {m_user->path("work/saved.db"), access}; }
    ProcessResult run(const QString& words) { return m_user->run(words + " --db saved.db"); }

    /// Saves investigation 1 again with a change, as somebody else's file might have it.
    qint64 addChanged(const std::function<void(SavedInvestigation&)>& change) {
        SavedInvestigation investigation = store().load(1);
        change(investigation);
        return store(Access::Write).add(investigation);
    }

    std::optional<UserFolder> m_user;

private slots:
    void init() { m_user.emplace(); }

    void endsAsAnUnbrokenSearchWould_data() {
        QTest::addColumn<QString>("search");
        QTest::addColumn<int>("first");
        // The default method chooses between its sources after whole batches.
        QTest::newRow("auto") << "--example crash" << 32;
        QTest::newRow("wrong code") << "--example wrong-code" << 32;
        QTest::newRow("locseq") << "--example sequence --method locseq" << 45;
        QTest::newRow("recbi") << "--example crash --method recbi" << 45;
    }

    void endsAsAnUnbrokenSearchWould() {
        QFETCH(const QString, search);
        QFETCH(const int, first);
        constexpr int total = 150;
        const QJsonObject unbroken =
            jsonOf(run(QString("localize %1 --json --evaluations %2").arg(search).arg(total)));
        QVERIFY(run(QString("localize %1 --evaluations %2").arg(search).arg(first)).succeeded());
        QVERIFY(run("continue 2 --evaluations 0").succeeded());
        const QJsonObject resumed =
            jsonOf(run(QString("continue 2 --json --evaluations %1").arg(total - first)));

        QCOMPARE(resumed["id"].toInt(), 2);
        QCOMPARE(resumed["search"]["evaluations"].toInt(), total);
        QVERIFY(variantsOf(store().load(2).snapshot) == variantsOf(store().load(1).snapshot));
        QVERIFY(!unbroken["functions"].toArray().isEmpty());
        QCOMPARE(resumed["functions"], unbroken["functions"]);
        QCOMPARE(resumed["search"]["fitness"], unbroken["search"]["fitness"]);
    }

    void aFinishedSearchMakesAsManyRunsAgain() {
        m_user->add("gone.ll", readFile(":/examples/crash.ll"));
        QVERIFY(m_user->run("localize gone.ll --evaluations 40 --db saved.db -- -passes=gvn").succeeded());
        QVERIFY(QFile::remove(m_user->path("work/gone.ll")));
        QCOMPARE(jsonOf(run("continue 1 --json")).value("search")["evaluations"].toInt(), 80);
        QCOMPARE(store().entries().front().input, m_user->path("work/gone.ll"));
    }

    void goesOnAfterAKill() {
        const Command command = m_user->command(QProcess::splitCommand(
            u"localize --example sequence --evaluations 1000000 --budget 600 --jobs 1 --db saved.db"));
        QProcess search;
        search.setWorkingDirectory(command.directory);
        search.start(command.program, command.arguments);
        QTRY_VERIFY_WITH_TIMEOUT(!store().entries().empty() && store().load(1).snapshot.totals.passing > 0,
                                 120'000);
        QCOMPARE(store().entries().front().state, Store::State::Running);
        QVERIFY(run("continue 1").errors.contains("still running"));
        QVERIFY(run("delete 1").errors.contains("still running"));
        search.kill();
        QVERIFY(search.waitForFinished());

        QVERIFY(run("list").output.contains("(interrupted)"));
        const Snapshot killed = store().load(1).snapshot;
        QVERIFY(killed.stopped && killed.status == Status::Localized && !killed.excerpts.empty());
        QCOMPARE(killed.log.runs.size(), killed.totals.evaluations);
        QVERIFY(run("continue 1 --evaluations 10").succeeded());
        const Snapshot resumed = store().load(1).snapshot;
        QCOMPARE(resumed.totals.evaluations, killed.totals.evaluations + 10);
        QVERIFY(variantsOf(resumed).first(killed.log.runs.size()) == variantsOf(killed));
        QCOMPARE(store().entries().front().state, Store::State::Finished);
    }

    void keepsRunsThatAreNotProposedAgain() {
        QVERIFY(run("localize --example sequence --method locseq --evaluations 40").succeeded());
        const qint64 id = addChanged([](SavedInvestigation& saved) { ++saved.request.seed; });
        QCOMPARE(jsonOf(run(QString("continue %1 --json --evaluations 5").arg(id)))
                     .value("search")["evaluations"]
                     .toInt(),
                 45);
    }

    void anotherBuildBeginsANewInvestigation() {
        QVERIFY(run("localize --example crash --evaluations 40").succeeded());
        addChanged([](SavedInvestigation& saved) { saved.snapshot.toolchainBuild = "another"; });
        const QJsonObject before = toJson(store().load(2));
        const QJsonObject result = jsonOf(run("continue 2 --json --evaluations 10"));
        QCOMPARE(result["id"].toInt(), 3);
        QCOMPARE(result["search"]["evaluations"].toInt(), 10);
        QCOMPARE(toJson(store().load(2)), before);
    }

    void losesNothingIfItNoLongerFails() {
        QVERIFY(run("localize --example crash --evaluations 40").succeeded());
        addChanged(
            [](SavedInvestigation& saved) { saved.snapshot.compilation->arguments = {"-passes=dce"}; });
        const QJsonObject before = toJson(store().load(2));
        QCOMPARE(run("continue 2").exitCode, 1);
        QCOMPARE(toJson(store().load(2)), before);
        QCOMPARE(store().entries().back().state, Store::State::Finished);
    }

    void keepsTheSymptomThatTheSavedIrNoLongerShows() {
        QVERIFY(run("localize --example wrong-code --evaluations 10").succeeded());
        addChanged([](SavedInvestigation& saved) {
            // As if the IR had been reduced from a program that a report gave to `llc`.
            Failure& failure = *saved.snapshot.failure;
            failure.proof =
                std::exchange(failure.mismatch, Mismatch{.expected = Message::verbatim("prints 1"),
                                                         .actual = Message::verbatim("prints 2")});
            saved.request.tool = ToolKind::Llc;
        });
        const QJsonObject before = toJson(store().load(2));
        const QJsonObject after = jsonOf(run("continue 2 --json --evaluations 5"));
        QCOMPARE(after["search"]["evaluations"].toInt(), 15);
        for (const char* field : {"counterexample", "proof"})
            QCOMPARE(after["failure"][field], before["failure"][field]);
    }

    void runsWhatAFileNamesOnlyOnTrust() {
        QVERIFY(run("localize --example wrong-code --evaluations 0").succeeded());
        const QString mark = m_user->path("work/ran");
        m_user->add("script", "#!/bin/sh\ntouch '" + mark.toUtf8() + "'\n");
        QFile::setPermissions(m_user->path("work/script"), QFile::ReadOwner | QFile::ExeOwner);
        addChanged([&](SavedInvestigation& saved) {
            saved.request.oracle = OracleKind::Script;
            saved.request.oracleScript = m_user->path("work/script");
        });
        addChanged([&](SavedInvestigation& saved) {
            saved.snapshot.reproducer->arguments += "-pass-remarks-output=" + mark;
        });
        for (const char* id : {" 2", " 3"}) {
            for (const char* command : {"show", "export"})
                QVERIFY(run(QString(command) + id).succeeded());
            for (const char* command : {"continue", "pipeline"})
                QVERIFY(run(QString(command) + id).errors.contains("--trust"));
        }
        QVERIFY(!QFile::exists(mark));
        std::ignore = run("continue 2 --trust --evaluations 1");
        QVERIFY(QFile::exists(mark));
    }
};

QTEST_GUILESS_MAIN(ContinueTest)
#include "ContinueTest.moc"
