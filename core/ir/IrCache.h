#pragma once

#include <QByteArray>
#include <QCache>
#include <QCryptographicHash>

#include <mutex>
#include <optional>

namespace culprit {

/// Equal for IR texts that differ only in where they were read from.
inline QByteArray irDigest(QByteArrayView ir) {
    for (const char* header : {"; ModuleID = ", "source_filename = "})
        if (ir.startsWith(header))
            ir = ir.sliced(ir.indexOf('\n') + 1);
    return QCryptographicHash::hash(ir, QCryptographicHash::Blake2b_160);
}

/// Remembers the most recent results by digest, for several threads at once.
template <typename Result>
class IrCache {
public:
    [[nodiscard]] std::optional<Result> find(const QByteArray& digest) {
        const std::scoped_lock lock(m_mutex);
        const Result* result = m_results.object(digest);
        return result ? std::optional<Result>(*result) : std::nullopt;
    }

    /// `heldBytes` is the size of any long text that the result owns.
    void insert(const QByteArray& digest, const Result& result, qsizetype heldBytes = 0) {
        const std::scoped_lock lock(m_mutex);
        m_results.insert(digest, new Result(result), bytesPerEntry + heldBytes);
    }

private:
    static constexpr qsizetype bytesPerEntry = 1024;
    static constexpr qsizetype capacityBytes = 64 << 20;
    std::mutex m_mutex;
    QCache<QByteArray, Result> m_results{capacityBytes};
};

} // namespace culprit
