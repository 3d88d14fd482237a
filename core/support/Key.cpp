#include "core/support/Key.h"

#include <QCryptographicHash>

namespace culprit {

QString keyOf(const QByteArray& inputs) {
    return QCryptographicHash::hash(inputs, QCryptographicHash::Sha1).toHex().left(12);
}

} // namespace culprit
