#include "core/model/Excerpts.h"

#include <span>

namespace culprit {

std::vector<Excerpt> sourceExcerpts(const Ranking& ranking,
                                    const std::function<QByteArray(const QString& path)>& textOf) {
    constexpr std::size_t count = 5;
    constexpr int context = 12;
    std::vector<Excerpt> excerpts;
    for (const Suspect& suspect :
         std::span(ranking.functions).first(std::min(count, ranking.functions.size()))) {
        const QByteArray text = textOf(suspect.path);
        const int first = std::max(1, suspect.line - context);
        if (!text.isEmpty())
            excerpts.push_back(
                {suspect.path, suspect.function, first,
                 QString::fromUtf8(text).section('\n', first - 1, suspect.line - 1 + context)});
    }
    return excerpts;
}

} // namespace culprit
