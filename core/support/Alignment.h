#pragma once

#include <algorithm>
#include <optional>
#include <vector>

namespace culprit {

/// For each position of `list`, the position of `original` that a longest common subsequence pairs it with.
template <typename List>
std::vector<std::optional<std::size_t>> alignment(const List& list, const List& original) {
    const std::size_t size = list.size();
    const std::size_t originalSize = original.size();
    std::vector<int> table((size + 1) * (originalSize + 1));
    const auto common = [&](std::size_t own, std::size_t home) -> int& {
        return table[own * (originalSize + 1) + home];
    };
    for (std::size_t own = size; own-- > 0;)
        for (std::size_t home = originalSize; home-- > 0;)
            common(own, home) = list[own] == original[home]
                                    ? common(own + 1, home + 1) + 1
                                    : std::max(common(own + 1, home), common(own, home + 1));

    std::vector<std::optional<std::size_t>> homes(size);
    for (std::size_t own = 0, home = 0; own < size && home < originalSize;) {
        if (list[own] == original[home])
            homes[own++] = home++;
        else if (common(own + 1, home) > common(own, home + 1))
            ++own;
        else
            ++home;
    }
    return homes;
}

} // namespace culprit
