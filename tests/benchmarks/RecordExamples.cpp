// Remakes the recordings in resources/recordings. Run it after a change to the search, the ranking or an
// example.

#include "core/investigation/Investigation.h"
#include "core/investigation/Recording.h"
#include "core/json/SnapshotJson.h"
#include "core/support/Error.h"
#include "core/support/Files.h"
#include "core/toolchain/Toolchain.h"

#include <QCoreApplication>
#include <QJsonDocument>

using namespace culprit;

namespace {

/// Drops the ranking's long tail: all but the leading functions, their files and their best or excerpted
/// lines.
void abridge(Snapshot& snapshot) {
    constexpr std::size_t leadingFiles = 20;
    constexpr std::size_t leadingFunctions = 40;
    constexpr int leadingLines = 100;
    Ranking ranking = *snapshot.ranking;
    std::vector<Suspect> functions;
    ranking.files.resize(std::min(ranking.files.size(), leadingFiles));
    for (const Suspect& function : ranking.functions) {
        const bool hasFile = std::ranges::count(ranking.files, function.path, &Suspect::path) > 0;
        const bool leadsFile = std::ranges::count(functions, function.path, &Suspect::path) == 0;
        if (hasFile && (leadsFile || functions.size() < leadingFunctions))
            functions.push_back(function);
    }
    ranking.functions = functions;
    std::erase_if(ranking.lines, [&](const Suspect& line) {
        const auto function = std::ranges::find_if(functions, [&](const Suspect& kept) {
            return kept.path == line.path && kept.function == line.function;
        });
        const bool isExcerpted = std::ranges::any_of(snapshot.excerpts, [&](const Excerpt& excerpt) {
            return excerpt.path == line.path && line.line >= excerpt.firstLine &&
                   line.line <= excerpt.firstLine + excerpt.text.count('\n');
        });
        return function == functions.end() ||
               !(line.rank <= leadingLines || line.line == function->line || isExcerpted);
    });
    snapshot.ranking = std::make_shared<const Ranking>(std::move(ranking));
}

} // namespace

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    const Toolchain toolchain = Toolchain::prepare();
    for (const QString& example : recordedExamples) {
        Snapshot snapshot = investigate(recordedRequest(example), toolchain);
        if (!snapshot.ranking)
            throw Error(Message::verbatim(example + ": " + snapshot.message.english()));
        abridge(snapshot);
        writeFile(CULPRIT_SOURCE_DIR "/resources/recordings/" + example + ".json",
                  QJsonDocument(toSavedJson(snapshot)).toJson(QJsonDocument::Compact) + '\n');
        qInfo().noquote() << example + ": " + snapshot.message.english();
    }
} catch (const Error& error) {
    qCritical().noquote() << error.message().english();
    return 1;
}
