#include "core/hunt/Ledger.h"

#include "core/hunt/HuntJson.h"
#include "core/model/SameBug.h"
#include "core/support/EnumNames.h"
#include "core/support/Json.h"

namespace culprit {

Ledger::Ledger(const QJsonObject& saved)
    : m_findings(vectorOf(saved["findings"], findingFromJson)),
      m_pending(vectorOf(saved["pending"], [](const QJsonValue& raw) {
          // A folder must not make a hunt run a script.
          const auto oracle = enumNamed<OracleKind>(oracleNames, raw["oracle"].toString());
          return RawFailure{{raw["ir"].toString().toUtf8(), raw["args"].toVariant().toStringList()},
                            oracle && oracle != OracleKind::Script ? *oracle : OracleKind::Auto,
                            raw["origin"].toString(),
                            raw["key"].toString()};
      })) {
    const QVariantMap keys = saved["keys"].toObject().toVariantMap();
    for (const auto& [key, finding] : keys.asKeyValueRange())
        if (finding.toUInt() < m_findings.size())
            m_findingOf[key] = finding.toInt();
    // A folder of version 1 has sentences for signatures, and only the function for a crash.
    for (int index = 0; saved["version"] == 1 && index < std::ssize(m_findings); ++index) {
        const HuntFinding& finding = m_findings[index];
        m_findingOf[finding.cause + crashSuffix(finding.kind, finding.signature)] = index;
        m_findingOf[signatureKey(finding.signature)] = index;
    }
    const QVariantMap rejections = saved["rejected"].toObject().toVariantMap();
    for (const auto& [key, reasons] : rejections.asKeyValueRange())
        m_rejections[key] = reasons.toStringList();
}

QJsonObject Ledger::save() const {
    QJsonObject keys;
    for (const auto& [key, finding] : m_findingOf.asKeyValueRange())
        keys[key] = finding;
    QJsonObject rejections;
    for (const auto& [key, reasons] : m_rejections.asKeyValueRange())
        rejections[key] = QJsonArray::fromStringList(reasons);
    const auto saveFailure = [](const RawFailure& raw) {
        return QJsonObject{{"ir", QString::fromUtf8(raw.job.input)},
                           {"args", QJsonArray::fromStringList(raw.job.arguments)},
                           {"oracle", nameIn(oracleNames, raw.oracle)},
                           {"origin", raw.origin},
                           {"key", raw.key}};
    };
    return {
        {"findings",
         arrayOf(m_findings, [](const HuntFinding& finding) { return toJson(finding, JsonForm::Saved); })},
        {"pending", arrayOf(m_pending, saveFailure)},
        {"keys", keys},
        {"rejected", rejections}};
}

int Ledger::rejectedCount() const {
    int count = 0;
    for (const QStringList& reasons : m_rejections)
        count += static_cast<int>(reasons.size());
    return count;
}

void Ledger::renumber(const std::function<std::optional<qint64>(const HuntFinding&)>& idOf) {
    for (HuntFinding& finding : m_findings)
        finding.id = idOf(finding).value_or(0);
}

bool Ledger::admit(const RawFailure& raw) {
    // Another program may show the same failure without the misuse.
    constexpr qsizetype chances = 2;
    if (knows(raw.key)) {
        ++m_findings[m_findingOf[raw.key]].hits;
        return false;
    }
    const qsizetype rejections = m_rejections.value(raw.key).size();
    if (rejections >= chances || std::ranges::count(m_pending, raw.key, &RawFailure::key) != 0)
        return false;
    m_pending.push_back(raw);
    return rejections == 0;
}

void Ledger::reject(const RawFailure& raw, const Message& reason) {
    m_rejections[raw.key] << reason.english().section('\n', 0, 1);
    std::erase_if(m_pending, [&](const RawFailure& other) { return other.key == raw.key; });
}

bool Ledger::fileAsDuplicate(const RawFailure& raw, const QStringList& keys) {
    const auto known = std::ranges::find_if(keys, [&](const QString& key) { return knows(key); });
    if (known == keys.end())
        return false;
    ++m_findings[m_findingOf[*known]].hits;
    file(raw, keys, m_findingOf[*known]);
    return true;
}

void Ledger::add(const RawFailure& raw, const QStringList& keys, const HuntFinding& finding) {
    file(raw, keys, static_cast<int>(m_findings.size()));
    m_findings.push_back(finding);
}

void Ledger::file(const RawFailure& raw, const QStringList& keys, int finding) {
    for (const QString& key : keys)
        m_findingOf[key] = m_findingOf.value(key, finding);
    std::erase_if(m_pending, [&](const RawFailure& other) { return other.key == raw.key; });
}

} // namespace culprit
