#include "core/oracle/RefineOracle.h"

#include "core/ir/IrHelper.h"

namespace culprit {

Judgement RefineOracle::judge(const Comparison& comparison, IrHelper& helper,
                              const std::stop_token&) const {
    QJsonObject request{{"before", QString::fromUtf8(comparison.before)},
                        {"after", QString::fromUtf8(comparison.after)},
                        {"hint", comparison.hint},
                        {"quick", comparison.quick}};
    if (!m_subject.isEmpty())
        request["only"] = m_subject;
    const QJsonObject reply = helper.call("refine", request);
    const auto text = [&](const char* key) { return reply[key].toString(); };
    if (text("verdict") == "wrong")
        return {.verdict = Correctness::Wrong,
                .mismatch = Mismatch{text("subject"), text("inputs"), text("expected"), text("actual")},
                .hint = reply["hint"]};
    if (text("verdict") == "no-counterexample")
        return {.verdict = Correctness::Correct};
    return {.reason = text(reply.contains("error") ? "error" : "reason")};
}

} // namespace culprit
