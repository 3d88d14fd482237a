#include "core/bench/Corpus.h"

#include "core/support/Error.h"
#include "core/support/Files.h"
#include "core/toolchain/ProbeMap.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace culprit {
namespace {

KnownBug readBug(const QDir& folder, const ProbeMap& probes) {
    const QString path = folder.filePath("case.json");
    QJsonParseError error;
    const QJsonObject json = QJsonDocument::fromJson(readFile(path), &error).object();
    if (error.error != QJsonParseError::NoError)
        throw InputError(Message::tr("%1 is not JSON: %2.").arg(path, error.errorString()));
    const QJsonObject fix = json["fix"].toObject();
    KnownBug bug{
        .name = folder.dirName(),
        .kind = json["kind"].toString(),
        .request = {folder.filePath(json["input"].toString()), json["args"].toVariant().toStringList()},
        .fixedFiles = fix["files"].toVariant().toStringList()};
    for (const QJsonValue function : fix["functions"].toArray())
        bug.fixedFunctions.emplace_back(function["path"].toString(), function["name"].toString());
    if (bug.kind.isEmpty() || !json["input"].isString() || bug.fixedFiles.isEmpty())
        throw InputError(Message::tr("%1 needs \"kind\", \"input\", \"args\" and \"fix\".").arg(path));

    if (const QJsonObject fault = json["fault"].toObject(); !fault.isEmpty()) {
        const auto probe = static_cast<ProbeId>(fault["probe"].toInteger());
        if (probe >= probes.probeCount() || probes.lineOf(probe) != fault["line"].toInt())
            throw InputError(Message::tr("%1 was seeded with another build of the toolchain.").arg(path));
        bug.request.seededFault = probe;
    }
    return bug;
}

} // namespace

bool KnownBug::isFixedIn(const QString& path, const QString& function) const {
    // A label may lack the class.
    const auto lastPart = [](const QString& qualified) { return qualified.section("::", -1); };
    if (function.isEmpty())
        return fixedFiles.contains(path);
    return std::ranges::any_of(fixedFunctions, [&](const auto& fixed) {
        return fixed.first == path && lastPart(fixed.second) == lastPart(function);
    });
}

std::optional<int> KnownBug::firstRank(const std::vector<Suspect>& suspects) const {
    const auto found = std::ranges::find_if(
        suspects, [&](const Suspect& suspect) { return isFixedIn(suspect.path, suspect.function); });
    return found == suspects.end() ? std::nullopt : std::optional(found->rank);
}

std::vector<KnownBug> readCorpus(const QString& folder, const ProbeMap& probes) {
    std::vector<KnownBug> bugs;
    for (const QFileInfo& entry : QDir(folder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name))
        if (const QDir candidate(entry.filePath()); candidate.exists("case.json"))
            bugs.push_back(readBug(candidate, probes));
    if (bugs.empty())
        throw InputError(Message::tr("%1 has no subfolder with a case.json.").arg(folder));
    return bugs;
}

} // namespace culprit
