#pragma once

#include "core/input/ClangInput.h"
#include "core/input/ClangJob.h"

namespace culprit {

inline TranslatedSource translateSource(const QString& path, const QStringList& arguments,
                                        const std::stop_token& stop) {
    const ClangJob job(path, arguments, stop);
    return translateSource(job, job.frontEndIr());
}

} // namespace culprit
