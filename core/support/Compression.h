#pragma once

#include <QByteArray>

namespace culprit {

/// One Zstandard frame. What `bytes` share with `base` costs next to nothing.
QByteArray pack(QByteArrayView bytes, QByteArrayView base = {});

/// Empty if the frame is damaged, or claims to hold more than `mostUnpackedBytes`.
QByteArray unpack(QByteArrayView packed, QByteArrayView base = {});

/// The most that `unpack` would return, without the work.
qsizetype unpackedSize(QByteArrayView packed);

inline constexpr qsizetype mostUnpackedBytes = qsizetype{512} << 20;

} // namespace culprit
