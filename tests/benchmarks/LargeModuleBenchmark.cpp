// Buries bugs of a corpus in large modules under a long pipeline, and measures `culprit localize` on them.
#include "core/bench/Corpus.h"
#include "core/support/Error.h"
#include "core/toolchain/Toolchain.h"
#include "tests/support/Haystack.h"
#include "tests/support/UserFolder.h"

#include <QCommandLineParser>
#include <QElapsedTimer>
#include <QJsonArray>
#include <QRegularExpression>

using namespace culprit;

namespace {

/// The resident memory of a process and all its descendants, with shared pages split between their users.
qint64 kibibytesUnder(const QString& process) {
    const auto read = [](const QString& path) {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? QString(file.readAll()) : QString();
    };
    const QString folder = "/proc/" + process;
    qint64 total = read(folder + "/smaps_rollup").section("Pss:", 1).section("kB", 0, 0).toLongLong();
    for (const QString& task : QDir(folder + "/task").entryList({"[0-9]*"}))
        for (const QString& child :
             read(folder + "/task/" + task + "/children").split(' ', Qt::SkipEmptyParts))
            total += kibibytesUnder(child);
    return total;
}

QString measure(const KnownBug& bug, const QByteArray& ir, const QStringList& arguments) {
    const UserFolder user;
    user.add("input.ll", ir);
    QElapsedTimer clock;
    clock.start();
    QProcess process;
    startProcess(process, user.command(QStringList{"localize", "input.ll", "--json", "--"} + arguments));
    qint64 peak = 0;
    while (!process.waitForFinished(200) && process.state() != QProcess::NotRunning)
        peak = std::max(peak, kibibytesUnder(QString::number(process.processId())));
    const QJsonObject json = jsonOf({.output = process.readAllStandardOutput()});
    std::vector<Suspect> functions;
    for (const QJsonValue suspect : json["functions"].toArray())
        functions.push_back({.path = suspect["path"].toString(),
                             .function = suspect["name"].toString(),
                             .rank = suspect["rank"].toInt()});
    const std::optional<int> rank = bug.firstRank(functions);
    return QString("%1 %2 %3 %4 %5 %6  %7")
        .arg(bug.name, -8)
        .arg(ir.count('\n'), 7)
        .arg(json["sequence"].toArray().size(), 6)
        .arg(static_cast<double>(clock.elapsed()) / 1000, 7, 'f', 1)
        .arg(peak >> 10, 6)
        .arg(rank ? QString::number(*rank) : "-", 4)
        .arg(json["status"].toString("error"));
}

/// `-O2` in place of the bug's own passes. Not every bug survives that.
QStringList withLongPipeline(const QStringList& arguments) {
    return arguments.filter(QRegularExpression("^(?!--?passes=)")) << "-O2";
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addPositionalArgument("CORPUS", "A folder of bugs, as for `culprit bench`.");
    parser.addPositionalArgument("BUG", "The names of those to bury. Their inputs must be IR.", "BUG...");
    parser.addOption({"lines", "Sizes of the modules.", "N,...", "50000,500000"});
    parser.process(application);
    const QStringList words = parser.positionalArguments();
    if (words.size() < 2)
        parser.showHelp(2);
    QTextStream out(stdout);
    try {
        out << "bug        lines passes seconds    MiB rank  status" << Qt::endl;
        for (const KnownBug& bug : readCorpus(words.front(), Toolchain::prepare().probes())) {
            if (!words.contains(bug.name))
                continue;
            const QByteArray ir = readFile(bug.request.inputPath);
            out << measure(bug, ir, bug.request.arguments) << Qt::endl;
            for (const QString& lines : parser.value("lines").split(','))
                out << measure(bug, buried(ir, lines.toInt()), withLongPipeline(bug.request.arguments))
                    << Qt::endl;
        }
    } catch (const Error& error) {
        QTextStream(stderr) << error.message().english() << Qt::endl;
        return 3;
    }
}
