#include "core/input/Pipeline.h"
#include "core/input/OptArguments.h"
#include "core/input/Sequence.h"
#include "core/support/Error.h"
#include "core/support/Random.h"
#include "tests/support/StockOpt.h"

#include <QTest>

using namespace culprit;

class PipelineTest : public QObject {
    Q_OBJECT

private slots:
    void knowsLevels() {
        QCOMPARE(m_catalog.level("globalopt"), PassLevel::Module);
        QCOMPARE(m_catalog.level("inline<only-mandatory>"), PassLevel::Cgscc);
        QCOMPARE(m_catalog.level("require<aa>"), PassLevel::Function);
        QCOMPARE(m_catalog.level("print<da><normalized-results>"), PassLevel::Function);
        QCOMPARE(m_catalog.level("print<loop-cache-cost>"), PassLevel::Loop);
        QCOMPARE(m_catalog.level("loop-interchange"), PassLevel::Loop);
        QCOMPARE(m_catalog.level("guard-widening"), PassLevel::Function);
        QCOMPARE(m_catalog.level("guard-widening", PassLevel::Loop), PassLevel::Loop);
        QCOMPARE(m_catalog.level("verify", PassLevel::Cgscc), PassLevel::Function);
        QVERIFY(!m_catalog.level("adce<fast>"));
        QVERIFY(!m_catalog.level("globalopt", PassLevel::Function));
    }

    void rendersWhatOptUnderstood_data() {
        QTest::addColumn<QString>("passes");
        for (const char* passes : {
                 "sroa,indvars,gvn",
                 "globalopt,instcombine,gvn,indvars,inline",
                 "licm,loop-rotate",
                 "indvars,guard-widening",
                 "inline,sroa,gvn,loop-deletion",
                 "devirt<4>(inline,function<eager-inv;no-rerun>(sroa)),argpromotion",
                 "function(sroa),function(gvn),verify",
                 "loop(indvars),loop(loop(indvars)),loop-mssa(licm),verify",
                 "coro-cond(coro-early,cgscc(coro-split)),module(function(function(dce)))",
                 "require<aa>,print<loop-cache-cost>",
                 "default<O1>,sroa",
             })
            QTest::newRow(passes) << passes;
    }

    void rendersWhatOptUnderstood() {
        QFETCH(const QString, passes);
        QCOMPARE(printedPipeline(rendered(passes)), printedPipeline(passes));
    }

    void keepsBareLoopPassesBare() {
        QCOMPARE(rendered("sroa,loop-predication"), "function(sroa,loop-predication)");
    }

    void ignoresSpacesAndEmptyAdaptors() {
        QCOMPARE(rendered(" function( sroa , loop() ) ,\r\n cgscc(function()), globalopt\n"),
                 "function(sroa),globalopt");
    }

    void insertsAtTheRightLevel_data() {
        QTest::addColumn<QString>("passes");
        QTest::addColumn<QString>("inserted");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* passes, const char* inserted, const char* expected) {
            QTest::newRow(expected) << passes << inserted << expected;
        };
        row("sroa,gvn", "dse", "function(sroa,dse,gvn)");
        row("sroa,gvn", "globalopt", "function(sroa),globalopt,function(gvn)");
        row("sroa,gvn", "inline", "function(sroa),cgscc(inline),function(gvn)");
        row("sroa,gvn", "licm", "function(sroa,loop-mssa(licm),gvn)");
        row("globalopt,function<eager-inv>(gvn)", "dse", "globalopt,function<eager-inv>(dse,gvn)");
        row("indvars,loop-deletion", "loop-idiom", "function(loop(indvars,loop-idiom,loop-deletion))");
        row("indvars,loop-deletion", "dse", "function(loop(indvars),dse,loop(loop-deletion))");
        row("licm", "loop-reduce", "function(loop-mssa(licm),loop(loop-reduce))");
        row("coro-cond(coro-early)", "dse", "coro-cond(coro-early),function(dse)");
    }

    void insertsAtTheRightLevel() {
        QFETCH(const QString, passes);
        QFETCH(const QString, inserted);
        Sequence sequence = parseSequence(passes, m_catalog);
        sequence.insert(sequence.begin() + 1, insertableStep(inserted, m_catalog));
        QTEST(pipelineText(sequence), "expected");
    }

    void anySelectionInAnyOrderIsValid() {
        const Sequence whole =
            parseSequence(expandPipeline("default<O0>,default<O3>", printedPipeline), m_catalog);
        Random random(1);
        for (int round = 0; round < 30; ++round) {
            Sequence sequence = whole;
            random.shuffle(sequence);
            sequence.resize(1 + random.below(whole.size()));
            for (Step& step : sequence)
                step.joinsNeighbours = random.chance(0.3);
            const Sequence understood = parseSequence(printedPipeline(pipelineText(sequence)), m_catalog);
            QVERIFY(std::ranges::equal(understood, sequence, {}, &Step::level, &Step::level));
        }
    }

    void expandsAliasesToTheSameCompilation_data() {
        QTest::addColumn<QString>("alias");
        for (const QString kind : {"default", "thinlto-pre-link", "thinlto", "lto-pre-link", "lto"})
            for (const QChar level : QString("0123sz")) {
                const QString alias = kind + "<O" + level + '>';
                QTest::newRow(qPrintable(alias)) << alias;
            }
    }

    void expandsAliasesToTheSameCompilation() {
        QFETCH(const QString, alias);
        const QString expanded = rendered(expandPipeline(alias, printedPipeline));
        QVERIFY(!expanded.contains(alias));
        QCOMPARE(stockOpt(expansionOptions(alias) << "-S" << "-passes=" + expanded, m_program),
                 stockOpt({"-S", "-passes=" + alias}, m_program));
    }

    void expandsNothingButAliases() {
        const QString expanded = expandPipeline("globalopt,gvn,module(default<O2>),sroa", printedPipeline);
        QVERIFY(expanded.startsWith("globalopt,gvn,module(annotation2metadata,"));
        QVERIFY(expanded.endsWith("),sroa"));
        QVERIFY(expanded.contains("indvars,loop-deletion"));
        QVERIFY(expansionOptions("default<O3>,default<Oz>").isEmpty());
    }

    void readsArguments_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("passes");
        QTest::addColumn<QString>("options");
        const auto row = [](const char* arguments, const char* passes, const char* options = "") {
            QTest::newRow(arguments) << arguments << passes << options;
        };
        row("-passes=sroa,gvn", "sroa,gvn");
        row("--passes gvn", "gvn");
        row("-p gvn", "gvn");
        row("-p=gvn<no-pre>", "gvn<no-pre>");
        row("-Oz", "default<Oz>");
        row("-p sroa,dce -O1 -gvn", "function(sroa,dce),default<O1>,function(gvn)");
        row("-basicaa -scoped-noalias-aa -licm -gvn -globaldce", "function(loop-mssa(licm),gvn),globaldce");
        row("-loop-unswitch -instcombine",
            "function(loop(simple-loop-unswitch<nontrivial>),instcombine<no-verify-fixpoint>)");
        row("-globals-aa -dse", "require<globals-aa>,function(dse)");
        row("-S in.ll -o out.ll -f -disable-output -verify-each -o=x -p gvn", "gvn");
        row("-mtriple x86_64 -mattr -sse -slp-threshold -9 -p gvn", "gvn",
            "-mtriple=x86_64 -mattr=-sse -slp-threshold=-9");
        row("-verify-scev in.ll -unroll-runtime -p gvn -x=", "gvn", "-verify-scev -unroll-runtime -x=");
    }

    void readsArguments() {
        QFETCH(const QString, arguments);
        const OptArguments parsed = parseOptArguments(arguments.split(' '), m_catalog);
        QTEST(parsed.passes, "passes");
        QTEST(parsed.options.join(' '), "options");
    }

    void keepsLegacyFlagsAsTyped() {
        const OptArguments parsed = parseOptArguments({"--loop-reduce", "-verify-scev"}, m_catalog);
        QCOMPARE(parsed.legacyFlags, QStringList{"--loop-reduce"});
        QCOMPARE(english(parsed.notes),
                 QStringList{"Read `--loop-reduce` as `-passes=function(loop(loop-reduce))`."});
    }

    void namesWhatIsWrong_data() {
        QTest::addColumn<QString>("argument");
        QTest::addColumn<QString>("message");
        const auto row = [](const QString& argument, const char* message) {
            QTest::newRow(qPrintable(argument.left(40))) << argument << message;
        };
        row("-S", "such as `-passes=");
        row("-gnv", "`-gnv` is not a pass");
        row("gvn", "`gvn` is not an option");
        row("", "`` is not an option");
        row("-p", "needs a value");
        row("-p=", "lacks a pass name");
        row("-p=sroa,,gvn", "lacks a pass name");
        row("-p=sroa,instcombin", "`instcombin`. Did you mean `instcombine`?");
        row("-p=nothing-like-any-pass", "--print-passes");
        row("-p=default<O4>", "Unknown pass `default<O4>`");
        row("-p=function(sroa", "closes `function(`");
        row("-p=sroa)", "closes nothing");
        row("-p=function(sroa)gvn", "lacks a comma");
        row("-p=gvn<pre,memdep>", "unbalanced");
        row("-p=function()", "holds no passes");
        row("-p=sroa,globalopt", "`globalopt` cannot run inside a function pipeline");
        row("-p=loop(function(sroa))", "`function(...)` cannot run inside a loop pipeline");
        row("-p=repeat<2>(sroa)", "`repeat<2>` cannot hold");
        row("-p=" + QString("module(").repeated(100000), "nested more than 32");
        row("-p=dce" + QString(",dce").repeated(maxPipelinePasses), "more than 1000 passes");
    }

    void namesWhatIsWrong() {
        QFETCH(const QString, argument);
        QFETCH(const QString, message);
        try {
            parseOptArguments({argument}, m_catalog);
            QFAIL("It was accepted.");
        } catch (const InputError& error) {
            QVERIFY2(error.message().english().contains(message), error.what());
        }
    }

private:
    [[nodiscard]] QString rendered(const QString& passes) const {
        return pipelineText(parseSequence(passes, m_catalog));
    }

    PassCatalog m_catalog = stockCatalog();
    QByteArray m_program = sampleProgram();
};

QTEST_GUILESS_MAIN(PipelineTest)
#include "PipelineTest.moc"
