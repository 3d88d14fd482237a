#include "core/toolchain/BuildPlan.h"

#include "core/support/Process.h"

#include <QElapsedTimer>
#include <QRegularExpression>
#include <QThread>

#include <unistd.h>

namespace culprit {
namespace {

QString escaped(QStringList paths) {
    static const QRegularExpression special("([$ :])");
    return paths.replaceInStrings(special, "$\\1").join(' ');
}

QString edgeText(const QString& output, const QString& source, const QStringList& inputs,
                 const QString& flags) {
    return QString("build %1: compile %2 | %3\n  flags = %4\n")
        .arg(escaped({output}), escaped({source}), escaped(inputs), flags);
}

} // namespace

BuildPlan::BuildPlan(const QDir& folder, QString name, QString commonFlags)
    : m_folder(folder), m_name(std::move(name)), m_commonFlags(std::move(commonFlags)) {}

QStringList BuildPlan::add(const Flavour& flavour, const QStringList& sources, bool mayChange) {
    constexpr double costOfHeaders = 60'000;
    QString flags = flavour.flags;
    QStringList inputs;
    if (!flavour.header.isEmpty()) {
        const QString precompiled = flavour.header.chopped(1) + "pch";
        // The first flavour to name a header says how it is compiled.
        if (!m_headerEdges.contains(precompiled))
            m_headerEdges[precompiled] = edgeText(precompiled, flavour.header, {},
                                                  flags + " -x c++-header -fpch-instantiate-templates");
        flags += " -include-pch " + precompiled;
        inputs += precompiled;
    }
    QStringList objects;
    for (const QString& source : sources) {
        objects += flavour.objectOf(source);
        if (mayChange || !m_folder.exists(objects.back()))
            m_edges.push_back({objects.back(), edgeText(objects.back(), source, inputs, flags),
                               costOfHeaders + static_cast<double>(QFileInfo(m_folder, source).size())});
    }
    return objects;
}

void BuildPlan::run(const Message& step, const BuildObserver& report, const std::stop_token& stop,
                    int niceness) const {
    if (m_edges.empty())
        return;
    QString text =
        QString("builddir = %1-log\nrule compile\n  command = %2 %3 $flags -MD -MF $out.d -c $in -o "
                "$out\n  depfile = $out.d\n  deps = gcc\n  description = $out\n")
            .arg(m_name, stockTool("clang++"), m_commonFlags) +
        m_headerEdges.values().join("");
    // Costliest first, so that no core is left idle at the end.
    std::vector<Edge> edges = m_edges;
    std::ranges::sort(edges, std::greater{}, &Edge::cost);
    QHash<QString, double> pending;
    double total = 0;
    double left = 0;
    for (const Edge& edge : edges) {
        text += edge.text + "default " + escaped({edge.object}) + '\n';
        total += edge.cost;
        if (!m_folder.exists(edge.object))
            left += pending[edge.object] = edge.cost;
    }
    writeFile(m_folder.filePath(m_name + ".ninja"), text.toUtf8());

    QElapsedTimer clock;
    clock.start();
    const auto announce = [&, leftAtStart = left] {
        const double done = leftAtStart - left;
        BuildProgress progress{step, 1 - left / total};
        if (done > total / 100)
            progress.secondsLeft = qRound(static_cast<double>(clock.elapsed()) / 1000 * left / done);
        report(progress);
    };
    announce();
    const ProcessResult result = runProcess(
        {.program = "ninja",
         .arguments = {"-f", m_name + ".ninja", "-j", QString::number(QThread::idealThreadCount())},
         .directory = m_folder.path(),
         .prepareChild = [niceness] { std::ignore = nice(niceness); },
         .onLine =
             [&](const QByteArray& line) {
                 left -= pending.take(line.trimmed().split(' ').last());
                 announce();
             }},
        stop);
    if (result.succeeded())
        return;
    constexpr qsizetype shownCharacters = 3000;
    static const QRegularExpression ninjasOwn(R"(^(\[\d+/\d+\] .*|FAILED: .*\n.*|ninja: build stopped.*)\n)",
                                              QRegularExpression::MultilineOption);
    static const QRegularExpression diagnostic(R"(:\d+:\d+: (fatal )?error: )");
    const QString log = QString(result.output + result.errors).remove(ninjasOwn);
    const QString shown = log.left(shownCharacters).trimmed();
    if (log.contains(diagnostic))
        throw CompileError(Message::tr("The source does not compile:\n%1").arg(shown));
    throw ToolchainError(
        Message::tr("The build in %1 stopped, and will resume from there:\n%2").arg(m_folder.path(), shown));
}

} // namespace culprit
