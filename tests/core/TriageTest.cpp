#include "core/triage/Triage.h"

#include "core/autosave/InvestigateAndSave.h"
#include "core/triage/SideBySide.h"
#include "tests/support/OtherVerdicts.h"
#include "tests/support/Reports.h"
#include "tests/support/UserFolder.h"

#include <QJsonArray>
#include <QTest>

using namespace culprit;

namespace {

const QString quickTriage = "triage \"my reports\" --evaluations 30";

QJsonObject fileIn(const QJsonObject& triage, const QString& name) {
    for (const auto& file : triage["files"].toArray())
        if (file.toObject()["name"] == name)
            return file.toObject();
    return {};
}

SavedInvestigation ranked(const std::vector<Suspect>& functions, const QString& llvmVersion = "19") {
    const Ranking ranking{.functions = functions, .lines = functions};
    return {.snapshot = {.llvmVersion = llvmVersion, .ranking = std::make_shared<const Ranking>(ranking)}};
}

} // namespace

/// Many investigations at once: a queue of reports, and two side by side.
class TriageTest : public QObject {
    Q_OBJECT

    void addReport(const QString& name, const QByteArray& content) {
        m_user->add("my reports/" + name, content);
    }

    std::optional<UserFolder> m_user;

private slots:
    void init() {
        m_user.emplace();
        qputenv("XDG_DATA_HOME", QFile::encodeName(m_user->path("data")));
    }

    void groupsDuplicatesAndListsTheRest() {
        QVERIFY(m_user->run("localize --example crash --evaluations 0").succeeded());
        addReport("a empty.md", "");
        addReport("b prose.txt", "The compiler is broken.\n");
        addReport("c code.c", "#include \"private.h\"\nint main() {}\n");
        addReport("crash.md", reportOf("crash"));
        addReport("healthy.md", reportOf("crash", "-passes=dce"));
        addReport("old/崩溃.txt", disguised(reportOf("crash")));
        addReport("sign.md", reportOf("wrong-code"));
        addReport("sign again.md", disguised(reportOf("wrong-code")));
        addReport("spin.md", reportOf("hang"));
        const ProcessResult result = m_user->run(quickTriage + " --json");
        QVERIFY2(result.succeeded(), result.errors);

        const QJsonObject json = jsonOf(result);
        const QJsonArray groups = json["groups"].toArray();
        QCOMPARE(groups.size(), 3);
        QCOMPARE(groups[0]["files"], QJsonArray({"crash.md", "old/崩溃.txt"}));
        QCOMPARE(groups[0]["older"]["id"], 1);
        QCOMPARE(groups[1]["files"], QJsonArray({"sign again.md", "sign.md"}));
        QVERIFY(groups[1]["older"].isUndefined());
        QCOMPARE(groups[2]["kind"], "hang");
        QCOMPARE(fileIn(json, "healthy.md")["state"], "not-reproduced");
        QVERIFY(fileIn(json, "a empty.md")["reason"].toString().contains("is empty"));
        QCOMPARE(fileIn(json, "b prose.txt")["state"], "unusable");
        QVERIFY(fileIn(json, "c code.c")["reason"].toString().contains("not a report"));
        const QString id = QString::number(fileIn(json, "sign.md")["id"].toInt());
        QCOMPARE(jsonOf(m_user->run("show --json " + id))["failure"].toObject()["kind"], "wrong-code");

        const QByteArray text = m_user->run(quickTriage).output;
        QVERIFY2(text.startsWith("crash in gvn, 2 reports, like the older investigation 1"), text);
        QVERIFY(text.contains("Not reproduced\n  healthy.md: "));
        QCOMPARE(m_user->run("list").output.count('\n'), 6);
    }

    void eachVerdictIsListedAsItself() {
        addReport("a overflow.md", "`clang -O2 a.c`\n```c\n" + verdicts::undefinedProgram + "```\n");
        addReport("b store.md", "`opt -passes=dse`\n```llvm\n" + verdicts::deadStore + "```\n");
        addReport("c later.md", "`opt -passes=dse`\n```llvm\n" + verdicts::deadStore + "```\n");
        const Toolchain toolchain = Toolchain::prepare();
        const auto judgedBy = [&](const QByteArray& script) {
            const QString path = m_user->path("work/judge");
            writeFile(path, script);
            QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
            const std::stop_source stop;
            return workThrough(listReports(m_user->path("work/my reports")), Store::defaultPath(),
                               {.oracle = OracleKind::Script, .oracleScript = path, .evaluations = 0},
                               toolchain, stop.get_token(), [&](const Triage& now) {
                                   if (now.progress.step.english() == "c later.md" &&
                                       script == verdicts::brokenScript)
                                       stop.request_stop();
                               });
        };
        QCOMPARE(fileIn(toJson(judgedBy(verdicts::brokenScript)), "b store.md")["state"], "undecided");
        const QJsonObject resumed = toJson(judgedBy(verdicts::objectingScript));
        QCOMPARE(fileIn(resumed, "b store.md")["state"], "undecided");
        QCOMPARE(fileIn(resumed, "c later.md")["unconfirmed"], true);

        const QByteArray text = m_user->run(quickTriage).output;
        for (const char* part : {"unconfirmed change in dse\n", "The program is at fault\n  a overflow.md: ",
                                 "Reproduced: 0. Unconfirmed: 1."})
            QVERIFY2(text.contains(part), text);
    }

    void aChangedReportIsInvestigatedAgain() {
        addReport("a.md", reportOf("crash"));
        addReport("b.md", reportOf("crash"));
        QVERIFY(m_user->run(quickTriage).succeeded());
        addReport("b.md", reportOf("invalid-ir"));
        const QJsonObject json = jsonOf(m_user->run(quickTriage + " --json"));
        QCOMPARE(fileIn(json, "a.md")["reused"], true);
        QCOMPARE(fileIn(json, "b.md")["reused"], false);
        QCOMPARE(json["groups"].toArray().size(), 2);
    }

    void goesOnWhereItStopped() {
        addReport("a.md", reportOf("crash"));
        addReport("b.md", reportOf("crash", "-passes=dce"));
        addReport("c.md", reportOf("invalid-ir"));
        const Toolchain toolchain = Toolchain::prepare();
        QStringList begun;
        const auto workUntil = [&](const QString& name) {
            const std::stop_source stop;
            begun.clear();
            return workThrough(listReports(m_user->path("work/my reports")), Store::defaultPath(),
                               {.evaluations = 10}, toolchain, stop.get_token(), [&](const Triage& now) {
                                   begun += now.progress.step.english();
                                   if (now.progress.step.english() == name)
                                       stop.request_stop();
                               });
        };
        QCOMPARE(workUntil("c.md").count(QueuedFile::State::Waiting), 1);
        const Triage ended = workUntil({});
        QCOMPARE(begun, QStringList{"c.md"});
        QCOMPARE(ended.files[1].state, QueuedFile::State::NotReproduced);
        QCOMPARE(ended.groups.size(), 2U);
        workUntil({});
        QCOMPARE(begun, QStringList{"b.md"});
    }

    void finishesAnInvestigationThatWasCutShort() {
        addReport("a.md", reportOf("crash"));
        const Triage listed = listReports(m_user->path("work/my reports"));
        const Toolchain toolchain = Toolchain::prepare();
        const std::stop_source stop;
        QVERIFY(investigateAndSave(Store::defaultPath(),
                                   {.inputPath = listed.folder + "/a.md", .evaluations = 100}, toolchain,
                                   stop.get_token(),
                                   [&](const auto& snapshot) {
                                       if (snapshot->totals.evaluations > 0)
                                           stop.request_stop();
                                   })
                    .snapshot.stopped);
        const Store::Entry entry = workThrough(listed, Store::defaultPath(), {}, toolchain).files[0].entry;
        QCOMPARE(entry.id, 1);
        QCOMPARE(entry.state, Store::State::Finished);
    }

    void refusesWhatItCannotUse_data() {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* words, const char* cause) { QTest::newRow(words) << words << cause; };
        row("triage absent", "absent is not a folder");
        row("triage ../scratch", "no files");
        row("triage . --db notes.txt", "notes.txt");
        row("compare 1", "Usage");
        row("compare absent.culprit 1", "absent.culprit");
        row("compare notes.txt 1", "notes.txt");
    }

    void refusesWhatItCannotUse() {
        QFETCH(const QString, words);
        QFETCH(const QString, cause);
        m_user->add("notes.txt", "These are someone's notes.\n");
        const ProcessResult result = m_user->run(words);
        QCOMPARE(result.exitCode, 2);
        QVERIFY2(result.errors.contains(cause.toUtf8()), result.errors);
        QCOMPARE(readFile(m_user->path("work/notes.txt")), "These are someone's notes.\n");
    }

    void comparesAcrossFiles() {
        const QString search = "localize --json --example sequence --evaluations 60 ";
        const QJsonObject first = jsonOf(m_user->run(search + "--method locseq"));
        const QJsonObject second = jsonOf(m_user->run(search + "--seed 2 --db other.db"));
        const QJsonObject json = jsonOf(m_user->run("compare 1 other.db:1 --json"));
        QCOMPARE(json["settings"]["method"], QJsonArray({"locseq", "auto"}));
        QCOMPARE(json["failure"]["pass"], QJsonArray({"indvars", "indvars"}));
        QCOMPARE(json["fitness"][0], first["search"]["fitness"]);
        const QJsonValue leader = second["functions"][0];
        const QJsonArray pairs = json["functions"].toArray();
        const auto pair = std::find_if(pairs.begin(), pairs.end(), [&](const QJsonValue& candidate) {
            return candidate["name"] == leader["name"];
        });
        QVERIFY(pair != pairs.end());
        QCOMPARE(QJsonValue(*pair)["sides"][1]["score"], leader["score"]);

        const QByteArray text = m_user->run("compare 1 other.db").output;
        QVERIFY2(text.contains("seed         1  ->  2") && text.contains("Failure: the same"), text);
        QVERIFY(!text.contains("toolchain"));
    }

    void movementWithinATieIsNone() {
        const SideBySide comparison = compare(ranked({{.function = "a", .rank = 1},
                                                      {.function = "b", .rank = 3, .tied = 2},
                                                      {.function = "c", .rank = 3, .tied = 2},
                                                      {.function = "gone", .rank = 4}}),
                                              ranked({{.function = "c", .rank = 1},
                                                      {.function = "b", .rank = 2},
                                                      {.function = "new", .rank = 3},
                                                      {.function = "a", .rank = 4}},
                                                     "22"));
        QStringList rises;
        for (const SideBySide::Pair& pair : comparison.functions)
            rises += pair.either().function + ' ' + (pair.rise() ? QString::number(*pair.rise()) : "?");
        QCOMPARE(rises, QStringList({"c 2", "a -3", "b 0", "new ?", "gone ?"}));
        QVERIFY(comparison.lines.empty());
    }
};

QTEST_GUILESS_MAIN(TriageTest)
#include "TriageTest.moc"
