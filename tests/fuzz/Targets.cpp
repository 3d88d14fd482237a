#include "tests/fuzz/Targets.h"

#include "core/export/Export.h"
#include "core/input/OptArguments.h"
#include "core/input/Pipeline.h"
#include "core/input/Sequence.h"
#include "core/json/RequestJson.h"
#include "core/json/SnapshotJson.h"
#include "core/model/Conclusion.h"
#include "core/model/SameBug.h"
#include "core/report/Claim.h"
#include "core/report/OtherLanguages.h"
#include "core/report/ReportCommands.h"
#include "core/report/ReportedProgram.h"
#include "core/report/Respelling.h"
#include "core/report/TargetHints.h"
#include "core/store/RunCoding.h"
#include "core/support/Compression.h"
#include "core/support/Error.h"
#include "core/support/PlainText.h"
#include "core/toolchain/RunResult.h"
#include "tests/support/Saying.h"

#include <QJsonDocument>
#include <QRegularExpression>

#include <cstring>
#include <span>

namespace culprit::fuzz {
namespace {

void expect(bool holds, const char* what) {
    if (!holds)
        throw std::logic_error(what);
}

template <void (*Check)(const QByteArray&)>
bool accepts(const QByteArray& input) {
    try {
        Check(input);
        return true;
    } catch (const Error&) {
        return false;
    }
}

template <typename Value>
QByteArray bytesOf(const Value& value) {
    return QByteArrayView(std::as_bytes(std::span(&value, 1))).toByteArray();
}

/// Returns the bytes that are left.
template <typename Value>
QByteArray overwrite(Value& value, const QByteArray& bytes) {
    const QByteArray taken = bytes.leftJustified(sizeof value, '\0', true);
    std::memcpy(static_cast<void*>(&value), taken.constData(), sizeof value);
    return bytes.mid(sizeof value);
}

const PassCatalog& catalog() {
    static const PassCatalog passes = PassCatalog::parse(
        "Module passes:\n  globalopt\n  no-op-module\nCGSCC passes with params:\n  inline<only-mandatory>\n"
        "Function passes:\n  dce\nFunction passes with params:\n  gvn<pre>\n  instcombine<verify>\n"
        "Function analyses:\n  domtree\nLoop passes:\n  indvars\nLoop passes with params:\n  licm<allow>\n");
    return passes;
}

void checkReport(const QByteArray& input) {
    const ReportLines lines = splitReport(QString::fromUtf8(input));
    for (Listing& listing : findListings(lines)) {
        expect(listing.firstLine >= 1 && listing.firstLine <= listing.lastLine &&
                   listing.lastLine <= std::ssize(lines),
               "a listing lies within the report");
        const QString before = listing.code;
        expect(respell(listing.code).isEmpty() == (listing.code == before), "a respelling has a note");
        mend(listing.code, lines.front().text);
    }
    for (const ReportedProgram& program : groupListings(findListings(lines)))
        for (const auto* listings : {&program.files, &program.headers})
            for (const Listing& listing : *listings)
                expect(!listing.fileName.contains('/'), "a file's name has no folder");
    const std::vector<ReportCommand> commands = findCommands(lines, catalog());
    for (std::size_t index = 0; index < commands.size(); ++index) {
        expect(!commands[index].feeder || *commands[index].feeder < index,
               "a command is fed by an earlier one");
        for (const QString& flag : commands[index].flags)
            expect(flag.startsWith('-') || flag.startsWith('@'), "a command holds only flags");
    }
    const Claim claim = findClaim(lines);
    expect(!claim.isCompilerFailure() || !claim.fits({.kind = FailureKind::WrongCode}),
           "wrong code is no crash of the compiler");
    expect(!tripleForReport(lines).contains(QRegularExpression(R"([^-\w.])")), "a triple is one plain word");
    std::ignore = findOtherLanguage(lines);
}

void checkArguments(const QByteArray& input) {
    const OptArguments parsed = parseOptArguments(QString::fromUtf8(input).split('\n'), catalog());
    std::ignore = expansionOptions(parsed.passes);
    const Sequence sequence = parseSequence(parsed.passes, catalog());
    const QString text = pipelineText(sequence);
    expect(std::ranges::equal(sequence, parseSequence(text, catalog()), {}, &Step::name, &Step::name),
           "a printed pipeline has the same passes");
}

QByteArray soundListing() {
    using enum probes::SiteKind;
    const std::array<protocol::ListedProbe, 4> listed{
        {{0, 10, Entry}, {0, 11, BranchFalse}, {0, 11, BranchTrue}, {1, 5, Entry}}};
    return bytesOf(protocol::ListingHeader{listed.size()}) + bytesOf(listed) +
           "llvm/lib/IR/Value.cpp\tValue::use\nllvm/lib/Analysis/Loads.cpp\tllvm::load\n";
}

void checkListing(const QByteArray& input) {
    const ProbeMap probes(input);
    for (ProbeId probe = 0; probe < probes.probeCount(); ++probe) {
        expect(probes.statementOf(probe) < probes.statementCount() && !probes.placeOf(probe).path.isEmpty(),
               "a probe has a place");
        if (const auto opposite = probes.oppositeOf(probe))
            expect(*opposite < probes.probeCount() && probes.oppositeOf(*opposite) == probe,
                   "outcomes come in pairs");
    }
}

void checkRun(const QByteArray& input) {
    static const ProbeMap probes(soundListing());
    static protocol::Shared shared;
    std::array<std::uint8_t, 16> marks{};
    QByteArray rest = overwrite(marks, input);
    std::ranges::copy(marks, shared.marks.begin());
    rest = overwrite(shared.trace.edits[0], rest);
    overwrite(shared.progress, rest);
    const RunResult run = readRun(shared, probes, true, input.size() % 16 == 0);
    std::vector<ProbeId> named = run.stack;
    std::ranges::copy(run.scopeProbes, std::back_inserter(named));
    for (const RunTrace::Edit& edit : run.trace.edits)
        std::ranges::copy(edit.stack, std::back_inserter(named));
    expect(std::ranges::all_of(named, [](ProbeId probe) { return probe < probes.probeCount(); }),
           "a run names only probes that exist");
    expect(std::ssize(parseCheckpoints(input)) <= input.count('{'), "a checkpoint is an object");
}

void checkExports(const QByteArray& input) {
    static const QRegularExpression foreignTag(
        R"(<(?!/?(!DOCTYPE|html|meta|style|title|h[123]|p|pre|table|t[rhd]|meter|div|small|[bi]|ul|li|svg|path|text|)"
        R"(polyline)\b|/a>|a href="https://github\.com/llvm/[-\w./%#~]*">))");
    static const QRegularExpression runLine("^(?!; RUN: (opt|llc|not FileCheck) ).*RUN:",
                                            QRegularExpression::MultilineOption);
    const QJsonObject json = QJsonDocument::fromJson(input).object();
    const SavedInvestigation investigation = json.isEmpty()
                                                 ? saying(QString::fromUtf8(input))
                                                 : SavedInvestigation{.snapshot = snapshotFromJson(json)};
    for (const ExportFormat& format : exportFormats()) {
        const QString text = exportAs(format, investigation);
        expect(text == withoutControls(text), "an export has no control characters");
        expect(format.name != "html" || !text.contains(foreignTag), "HTML has only its own tags");
        expect(format.name != "lit" || (!text.contains(runLine) && text.count("\n; RUN:") <= 1),
               "a lit test has only its own commands");
        expect(format.name != "csv" || !text.contains(",\"="), "CSV has no formula");
        expect(format.name != "sarif" || QJsonDocument::fromJson(text.toUtf8()).isObject(), "SARIF is JSON");
    }
}

void checkSnapshot(const QByteArray& input) {
    const QJsonObject json = QJsonDocument::fromJson(input).object();
    const Request request = requestFromJson(json);
    expect(toJson(requestFromJson(toJson(request))) == toJson(request), "a request is saved as it was read");
    Snapshot snapshot = snapshotFromJson(json);
    const QJsonObject saved = toSavedJson(snapshot);
    expect(toSavedJson(snapshotFromJson(saved)) == saved, "a result is saved as it was read");
    std::ignore = bugKey(snapshot.failure.value_or(Failure()));
    snapshot.stopped = true;
    conclude(snapshot, request.method);
    expect(toJson(snapshot)["status"] != "running", "an interrupted result can be concluded");
}

const RunBasis soundBasis{
    "ret void", "gvn", {3, 7}, {{"llvm/lib/IR/Value.cpp", "use", 10}, {"plugin/A.cpp", "run", 2}}};

QByteArray soundRuns() {
    const std::array runs{
        std::make_shared<const Run>(Run{.verdict = RunVerdict::Passes,
                                        .packedText = pack("ret i1 0", soundBasis.program),
                                        .packedCoverage = pack("\1"),
                                        .overlap = {1, 2}}),
        std::make_shared<const Run>(
            Run{.origin = Origin::Branch, .description = Message::verbatim("flipped"), .avoidedBranch = 7})};
    return encodeRuns(runs);
}

void checkBasis(const QByteArray& input) {
    const RunBasis basis = decodeBasis(input);
    expect(decodeBasis(encodeBasis(basis)).probes == basis.probes, "a basis is saved as it was read");
    expect(basis.linesSkippedBy({.verdict = RunVerdict::Passes}).size() <= basis.probes.size(),
           "a probe has one line");
}

void checkStoredRuns(const QByteArray& input) {
    for (const auto& run : decodeRuns(input, soundBasis)) {
        std::ignore = soundBasis.variantOf(*run);
        soundBasis.coverageOf(*run).forEach([](std::size_t index) {
            expect(index < soundBasis.places.size(), "coverage stays within the basis");
        });
    }
}

const QByteArray snapshotSeed =
    R"({"status":"localized","input":"a.ll","args":["-O2"],"method":"auto","seed":1,
"budget":2.5,"evaluations":9,"line":1,"population":5,"sequence":["gvn"],"confidence":"low","notes":["a"],
"failure":{"kind":"hang","step":0,"invocation":1,"stack":[{"path":"llvm/a","name":"f","line":1}],
"counterexample":{"subject":"@f"}},"compilation":{"ir":"a","args":[]},"reproducer":{"ir":"b","args":["-O1"]},
"files":[{"path":"llvm/a","line":1,"rank":1,"tied":1}],"lines":[{"path":"llvm/a","line":1,"rank":1,"tied":1}],
"functions":[{"path":"llvm/a","name":"f","line":1,"rank":1,"tied":1,"score":0.5,"terms":[["a",1]],"nearest":{"skipped":[1]}}],
"excerpts":[{"path":"llvm/a","line":1,"text":"a"}],"report":{"language":"c","code":"a"},
"search":{"evaluations":2,"passing":1,"sequences":[{"passes":"gvn","fitness":1}],"fitness":[{"best":1}]}})";

const QByteArrayList reportSeeds{
    R"(line 2:8: error: invalid field 'x'
# [GVN] crash at -O2, needs `-mcpu=znver4`
> ```llvm
> ; RUN: opt -S -passes='function(gvn<pre>),globalopt' \
> ; RUN:   -enable-pre=false < %s | opt -licm
> target datalayout = "e"
> %pair = type { i8, [2 x i8] }
> define float @f(ptr captures(none) %p) memory(errnomem: write) {
>   %v = call <2 x i8> @llvm.masked.load.v2i8.p0(ptr align 8 %p, <2 x i1> splat (i1 true), <2 x i8> poison)
>   %s = fadd float f0x3F800000, +snan(0x1) // <- here
>   ret float -inf
> }
> declare void @llvm.lifetime.start.p0(ptr)
> ```
)",
    R"(me@host:~$ cat a.cpp
template <int N> int f(void) { return N; }
$ "clang++-20" -target aarch64 -mllvm -x=1 -O3 a.cpp; alive-tv -passes=dce,
  gvn
$ clang -emit-llvm -Xclang -target-cpu -Xclang x a.c -o - | llc -O=3 -march=arm
Target: riscv64-unknown-linux-gnu
llc: llvm/lib/Target/X86/A.cpp:1: void f(): Assertion `false && "no"' failed.
b.h:
```c
int b;
// main.c
#include "b.h"
int main() { return f(); }
```
<pre><code>int g() { return 1 &lt; 2; }</code></pre>
~~~diff
-define void @g() { ret void }
+1. Running pass "LICMPass" on function
~~~
)"};

const QByteArray investigationSeed = R"({"status":"localized","confidence":"low","files":[{"path":"a"}],
"llvm":"19.1.7","message":["<img src=x>%1",["%1<%2",1,"<b",2]],"notes":["RUN: x\u001b[2J"],
"failure":{"kind":"wrong-code","pass":"gvn","signature":"\ud800\u009b`","log":"END.","output":"  ret \"CHECK:\"",
"counterexample":{"subject":"@f","inputs":"\r; RUN: y"}},"reproducer":{"ir":"RUN:","args":["-p=a'b\n%s"]},
"report":{"language":"c","code":"<script>","args":["-O2"]},"search":{"fitness":[{"best":1e300},{"mean":-1}]},
"functions":[{"name":"=1+1","path":"llvm/\"><x","line":3,"rank":1,"score":0.5}],"lines":[{"path":"a","score":1}],
"excerpts":[{"path":"a","name":"<x>","line":1000000,"text":"if (a<b) // <x>\n"}]})";

} // namespace

std::vector<Target> targets() {
    return {{"report", accepts<checkReport>, reportSeeds},
            {"arguments",
             accepts<checkArguments>,
             {"-passes=cgscc(devirt<4>(inline,function<eager-inv>(loop-mssa(licm<allow>),gvn))),default<O3>",
              "-licm\n-domtree\n-O2\n-mtriple\nx86_64\n-o\n-\n-debug-only=a\na.ll\n--p\nloop(indvars),dce"}},
            {"listing", accepts<checkListing>, {soundListing()}},
            {"run",
             accepts<checkRun>,
             {QByteArray(4000, '\1'), R"({"index":1,"pass":"gvn","function":"f","ir":"x"})"}},
            {"snapshot", accepts<checkSnapshot>, {snapshotSeed}},
            {"basis", accepts<checkBasis>, {encodeBasis(soundBasis)}},
            {"stored-runs", accepts<checkStoredRuns>, {soundRuns()}},
            {"exports", accepts<checkExports>, {investigationSeed, "<script>\r\nRUN: `x` =1"}}};
}

} // namespace culprit::fuzz
