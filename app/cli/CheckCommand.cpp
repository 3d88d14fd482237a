#include "app/cli/Commands.h"
#include "app/cli/Options.h"
#include "app/cli/Summary.h"
#include "core/investigation/Check.h"
#include "core/json/SnapshotJson.h"

namespace culprit::cli {

ExitStatus checkCommand(const QStringList& arguments, const std::stop_token& stop) {
    static constexpr std::array verdicts{"no-counterexample", "wrong", "unsupported"};
    const Options options("check", "BEFORE.ll AFTER.ll",
                          "Looks for an input on which AFTER does something that BEFORE does not allow.",
                          {toolchainOption, jsonOption}, arguments);
    const QStringList files = options.positionals(2);
    const Judgement judgement =
        checkRefinement(files[0], files[1], prepareToolchain(stop, options.text("toolchain")), stop);

    const QString verdict = verdicts.at(static_cast<std::size_t>(judgement.verdict));
    QJsonObject json{{"verdict", verdict}};
    if (judgement.mismatch)
        json["counterexample"] = toJson(*judgement.mismatch);
    if (!judgement.reason.isEmpty())
        json["reason"] = judgement.reason.english();
    const QString reason = judgement.reason.isEmpty() ? "" : ": " + judgement.reason.translated();
    options.printResult(json, verdict + reason + '\n' + counterexampleText(judgement.mismatch));
    return ExitStatus::Done;
}

} // namespace culprit::cli
