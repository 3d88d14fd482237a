#pragma once

#include "core/hunt/Hunt.h"
#include "core/hunt/RawFailure.h"

#include <QJsonObject>
#include <QMap>

namespace culprit {

/// What a hunt knows of the failures it has met: which wait, which were left out, and which are one finding.
class Ledger {
public:
    Ledger() = default;
    explicit Ledger(const QJsonObject& saved);
    [[nodiscard]] QJsonObject save() const;

    [[nodiscard]] const std::vector<HuntFinding>& findings() const { return m_findings; }
    [[nodiscard]] const std::vector<RawFailure>& pending() const { return m_pending; }
    [[nodiscard]] int rejectedCount() const;
    [[nodiscard]] bool knows(const QString& key) const { return m_findingOf.contains(key); }

    void renumber(const std::function<std::optional<qint64>(const HuntFinding&)>& idOf);

    /// Counts a repeat, or lets the raw failure wait. True if its key is new.
    bool admit(const RawFailure& raw);

    /// Each of these ends the wait of a raw failure.
    void reject(const RawFailure& raw, const Message& reason);
    /// If one of the keys is a finding's, they all become that finding's. Otherwise false, and it waits on.
    bool fileAsDuplicate(const RawFailure& raw, const QStringList& keys);
    void add(const RawFailure& raw, const QStringList& keys, const HuntFinding& finding);

private:
    void file(const RawFailure& raw, const QStringList& keys, int finding);

    std::vector<HuntFinding> m_findings;
    std::vector<RawFailure> m_pending;
    QMap<QString, int> m_findingOf;
    /// By key, why each raw failure was left out.
    QMap<QString, QStringList> m_rejections;
};

} // namespace culprit
