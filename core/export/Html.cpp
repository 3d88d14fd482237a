#include "core/export/WriteUp.h"

#include <QHash>
#include <QRegularExpression>

namespace culprit::formats {
namespace {

constexpr auto head = R"(<!DOCTYPE html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>
:root { color-scheme: light dark }
body { font: 15px/1.45 sans-serif; max-width: 62em; margin: 2em auto; padding: 0 1em }
h1 { font-size: 1.4em }
h1, h3, p, li, td { overflow-wrap: anywhere }
pre { background: #8881; padding: .7em; overflow-x: auto }
th, td { text-align: left; padding: .15em 1em .15em 0 }
svg { max-width: 100% } svg text { fill: currentColor; font-size: 12px }
i, small { opacity: .7 }
</style>
)";

QString escaped(const QString& text) {
    return text.toHtmlEscaped();
}

QString element(const QString& tag, const QString& content) {
    return QString("<%1>%2</%1>\n").arg(tag, content);
}

QString suspectTable(const WriteUp& writeUp) {
    QString rows;
    for (const Suspect& suspect : writeUp.leadingFunctions()) {
        const double score = suspect.score;
        const QString link = writeUp.permalink(suspect);
        const QString line = escaped(place(suspect));
        rows +=
            QString(R"(<tr><td>%1<td><meter value="%2"></meter> %2<td>%3<td>%4)")
                .arg(QString::number(suspect.rank), QString::number(score, 'f', 3), escaped(suspect.function),
                     link.isEmpty() ? line : QString(R"(<a href="%1">%2</a>)").arg(link, line));
    }
    return rows.isEmpty() ? rows
                          : element("h2", "Suspects") +
                                element("table", "<tr><th>Rank<th>Score<th>Function<th>Line" + rows);
}

QString fitnessChart(const std::vector<FitnessPoint>& history) {
    if (history.size() < 2)
        return {};
    const auto points = [&](double FitnessPoint::* fitness) {
        QString text;
        for (std::size_t index = 0; index < history.size(); ++index)
            text += QString("%1,%2 ")
                        .arg(30 + 560 * index / (history.size() - 1))
                        .arg(170 - 160 * (history[index].*fitness));
        return text;
    };
    return element("h2", "Fitness of passing sequences") +
           QString(
               R"(<svg width="600" height="195" viewBox="0 0 600 195" role="img" aria-label="Fitness by generation" fill="none">
<path d="M30 10V170H590" stroke="gray"/><text x="15" y="15">1</text><text x="15" y="174">0</text>
<polyline points="%1" stroke="#e07b00" stroke-width="2"/><polyline points="%2" stroke="#2f7fd0" stroke-width="2" stroke-dasharray="5"/>
<text x="30" y="189">Best (solid) and mean (dashed) Jaccard fitness over %3 generations</text></svg>
)")
               .arg(points(&FitnessPoint::best), points(&FitnessPoint::mean),
                    QString::number(history.size()));
}

QString highlighted(const QString& line) {
    static const QRegularExpression keyword(
        R"(\b(if|else|for|while|switch|case|return|break|continue|auto|const|static)\b)");
    const qsizetype comment = line.contains("//") ? line.indexOf("//") : line.size();
    return escaped(line.first(comment)).replace(keyword, "<b>\\1</b>") + "<i>" +
           escaped(line.sliced(comment)) + "</i>";
}

QString sourceListings(const WriteUp& writeUp) {
    QHash<std::pair<QString, qint64>, double> scores;
    const std::vector<Suspect>& lines = writeUp.ranking.lines;
    for (const Suspect& line : lines)
        scores[{line.path, line.line}] = line.score;
    const double top = std::max(lines.empty() ? 0 : lines.front().score, 1e-9);
    QString text;
    for (const Excerpt& excerpt : writeUp.excerpts) {
        QString listing;
        qint64 number = excerpt.firstLine;
        for (const QString& line : excerpt.text.split('\n')) {
            const double score = scores.value({excerpt.path, number});
            listing +=
                QString(R"html(<div style="background:rgba(255,140,0,%1)"><small>%2 %3</small> %4</div>)html")
                    .arg(QString::number(0.5 * score / top, 'f', 2),
                         QString::number(number++).rightJustified(5),
                         score > 0 ? QString::number(score, 'f', 2) : "    ", highlighted(line));
        }
        text += element("h3", escaped(excerpt.function) + ' ' + element("small", escaped(excerpt.path))) +
                element("pre", listing);
    }
    return text;
}

QString origins(const WriteUp& writeUp) {
    QString text;
    if (const WriteUp::Listing& source = writeUp.source; !source.code.isEmpty())
        text += element("h2", "Source") +
                (source.command.isEmpty() ? QString() : element("pre", escaped(source.command))) +
                element("pre", escaped(source.code));
    QString items;
    for (const QString& note : writeUp.notes.split('\n', Qt::SkipEmptyParts))
        items += element("li", escaped(note));
    return items.isEmpty() ? text : text + element("h2", "Notes") + element("ul", items);
}

} // namespace

QString html(const WriteUp& writeUp) {
    const QString heading = escaped(writeUp.title);
    const QString version = escaped(writeUp.llvmVersion);
    const QString& warning = writeUp.caveat;
    const WriteUp::Listing& job = writeUp.reproducer;
    return head + element("title", heading) + element("h1", heading) +
           (warning.isEmpty() ? warning : element("p", element("b", escaped(warning)))) +
           element("p", (version.isEmpty() ? "" : "LLVM " + version + ". ") + escaped(writeUp.conclusion)) +
           element("h2", "Failure") + element("pre", escaped(writeUp.details)) + element("h2", "Reproducer") +
           (job.code.isEmpty() ? element("p", escaped(writeUp.obstacle.english()))
                               : element("pre", escaped(job.command)) + element("pre", escaped(job.code))) +
           origins(writeUp) + suspectTable(writeUp) + sourceListings(writeUp) +
           fitnessChart(writeUp.fitness) + "</html>\n";
}

} // namespace culprit::formats
