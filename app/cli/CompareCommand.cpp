#include "app/cli/Commands.h"
#include "app/cli/Options.h"
#include "app/cli/Summary.h"
#include "core/store/StoreReference.h"
#include "core/triage/SideBySide.h"

#include <ranges>

namespace culprit::cli {
namespace {

/// "7", "sent.culprit" or "other.db:7".
StoreReference referenceFrom(const QString& word, const Options& options) {
    bool isNumber = false;
    const qint64 id = word.section(':', -1).toLongLong(&isNumber);
    if (isNumber && !word.contains(':'))
        return {options.storePath(), id};
    if (isNumber && !QFile::exists(word))
        return {word.section(':', 0, -2), id};
    return {word};
}

QString factsText(const Message& title, const std::vector<SideBySide::Fact>& facts) {
    const auto shown = [](const QString& value) {
        return value.isEmpty() ? Message::tr("(none)").translated() : value;
    };
    QString text;
    for (const SideBySide::Fact& fact : facts)
        if (fact.differs())
            text += QString("  %1%2  ->  %3\n")
                        .arg(fact.name.leftJustified(13), shown(fact.values[0]), shown(fact.values[1]));
    return (text.isEmpty() ? Message::tr("%1: the same") : Message::tr("%1:")).arg(title).translated() +
           '\n' + text;
}

QString sideText(const std::optional<Suspect>& side) {
    if (!side)
        return QString("-").rightJustified(9).leftJustified(16);
    return QString("%1  %2").arg(rankText(*side), 9).arg(side->score, 5, 'f', 3);
}

QString pairsText(const QString& title, const std::vector<SideBySide::Pair>& pairs, std::size_t rows) {
    if (pairs.empty())
        return {};
    QString text = QString("\n%1%2%3  %4\n").arg("First", 16).arg("Second", 16).arg("Rise", 7).arg(title);
    for (const SideBySide::Pair& pair : pairs | std::views::take(rows)) {
        const Suspect& suspect = pair.either();
        const int rise = pair.rise().value_or(0);
        text += sideText(pair.sides[0]) + sideText(pair.sides[1]) +
                (rise == 0 ? QString() : QString::asprintf("%+d", rise)).rightJustified(7) + "  " +
                (suspect.function.isEmpty() ? suspect.path
                                            : suspect.function + "  " + suspect.path.section('/', -1)) +
                '\n';
    }
    return text;
}

} // namespace

ExitStatus compareCommand(const QStringList& arguments, const std::stop_token& /*stop*/) {
    constexpr std::size_t shownFiles = 5;
    constexpr std::size_t shownFunctions = 12;
    const Options options("compare", "ID ID",
                          "Shows how two saved investigations differ.\nIn place of an ID, FILE is the latest "
                          "investigation in another file, and FILE:ID any other.",
                          {storeOption, jsonOption}, arguments);
    const QStringList words = options.positionals(2);
    const SavedInvestigation first = load(referenceFrom(words[0], options));
    const SideBySide comparison = compare(first, load(referenceFrom(words[1], options)));
    options.printResult(
        toJson(comparison),
        factsText(Message::tr("Settings"), comparison.settings) +
            factsText(Message::tr("Failure"), comparison.failure) +
            factsText(Message::tr("Totals"), comparison.totals) +
            pairsText(Message::tr("File").translated(), comparison.files, shownFiles) +
            pairsText(Message::tr("Function").translated(), comparison.functions, shownFunctions));
    return ExitStatus::Done;
}

} // namespace culprit::cli
