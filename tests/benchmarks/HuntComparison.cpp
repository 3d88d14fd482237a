// Hunts with each method for the same time and counts the distinct findings. The three hunts of a seed run
// side by side with one worker each, so that whatever else loads the machine slows them alike.
#include "core/hunt/Hunt.h"
#include "core/support/Error.h"
#include "core/toolchain/Toolchain.h"

#include <QCommandLineParser>
#include <QTemporaryDir>
#include <QTextStream>

#include <future>

using namespace culprit;

namespace {

struct Tally {
    qsizetype findings = 0;
    QSet<QString> causes;
};

void compare(const Toolchain& toolchain, int seeds, double seconds, const QString& folder) {
    QTextStream out(stdout);
    out << "| Seed | Method | Findings | Of wrong code | Evaluations | Probes reached "
           "|\n|---|---|---|---|---|---|\n";
    std::vector<Tally> tallies(huntMethodNames.size());
    for (int seed = 1; seed <= seeds; ++seed) {
        std::vector<std::future<HuntSnapshot>> hunts;
        for (const QString& name : huntMethodNames) {
            const QString own = QString("%1/%2-%3").arg(folder, name, QString::number(seed));
            if (QFile::exists(own))
                throw InputError(Message::verbatim(own + " exists already, and would be resumed."));
            const HuntRequest request{.method = static_cast<HuntMethod>(hunts.size()),
                                      .seed = static_cast<std::uint64_t>(seed),
                                      .budgetSeconds = seconds,
                                      .jobs = 1,
                                      .folder = own,
                                      .storePath = own + ".db"};
            hunts.push_back(std::async(std::launch::async, [=] { return hunt(request, toolchain); }));
        }
        for (qsizetype method = 0; method < huntMethodNames.size(); ++method) {
            const HuntSnapshot result = hunts[method].get();
            tallies[method].findings += result.totals.findings;
            for (const HuntFinding& finding : result.findings)
                tallies[method].causes << finding.cause;
            out << "| " << seed << " | " << huntMethodNames[method] << " | " << result.totals.findings
                << " | " << std::ranges::count(result.findings, FailureKind::WrongCode, &HuntFinding::kind)
                << " | " << result.totals.evaluations << " | " << result.totals.coverage << " |" << Qt::endl;
        }
    }
    out << "\n| Method | Mean findings | Times random's | Causes over all seeds |\n|---|---|---|---|\n";
    const auto baseline = static_cast<double>(tallies[static_cast<int>(HuntMethod::Random)].findings);
    for (qsizetype method = 0; method < huntMethodNames.size(); ++method) {
        const auto findings = static_cast<double>(tallies[method].findings);
        out << "| " << huntMethodNames[method] << " | " << findings / seeds << " | "
            << QString::number(findings / baseline, 'f', 2) << " | " << tallies[method].causes.size()
            << " |\n";
    }
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addOptions({{"seeds", "Use the seeds from 1 to this.", "N", "5"},
                       {"budget", "The time of each hunt.", "SECONDS", "180"},
                       {"toolchain", "The LLVM to test.", "NAME", llvmRelease},
                       {"keep", "Keep the hunts in this folder.", "FOLDER"}});
    parser.process(application);
    const int seeds = parser.value("seeds").toInt();
    const double seconds = parser.value("budget").toDouble();
    if (seeds <= 0 || seconds <= 0)
        parser.showHelp(2);
    try {
        const QTemporaryDir scratch;
        compare(Toolchain::prepare({}, {}, ToolchainSpec::named(parser.value("toolchain"))), seeds, seconds,
                parser.isSet("keep") ? parser.value("keep") : scratch.path());
        return 0;
    } catch (const Error& error) {
        QTextStream(stderr) << error.message().english() << Qt::endl;
        return 3;
    }
}
