#include "core/support/Compression.h"

#include <memory>
#include <zstd.h>

namespace culprit {

QByteArray pack(QByteArrayView bytes, QByteArrayView base) {
    constexpr int fastestLevel = 1;
    thread_local const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(),
                                                                                    ZSTD_freeCCtx);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, fastestLevel);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    ZSTD_CCtx_refPrefix(context.get(), base.data(), base.size());
    QByteArray room(static_cast<qsizetype>(ZSTD_compressBound(bytes.size())), Qt::Uninitialized);
    const std::size_t size =
        ZSTD_compress2(context.get(), room.data(), room.size(), bytes.data(), bytes.size());
    if (ZSTD_isError(size))
        throw std::bad_alloc();
    return {room.constData(), static_cast<qsizetype>(size)};
}

qsizetype unpackedSize(QByteArrayView packed) {
    const unsigned long long size = ZSTD_getFrameContentSize(packed.data(), packed.size());
    return size > static_cast<unsigned long long>(mostUnpackedBytes) ? 0 : static_cast<qsizetype>(size);
}

QByteArray unpack(QByteArrayView packed, QByteArrayView base) {
    thread_local const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(),
                                                                                    ZSTD_freeDCtx);
    QByteArray bytes(unpackedSize(packed), Qt::Uninitialized);
    const auto size = static_cast<std::size_t>(bytes.size());
    ZSTD_DCtx_reset(context.get(), ZSTD_reset_session_only);
    ZSTD_DCtx_refPrefix(context.get(), base.data(), base.size());
    return ZSTD_decompressDCtx(context.get(), bytes.data(), size, packed.data(), packed.size()) == size
               ? bytes
               : QByteArray();
}

} // namespace culprit
