#pragma once

#include <array>

namespace culprit {

enum class Page { Start, Investigation, Queue, Compare, Teach, Hunt, Toolchains };

constexpr std::array allPages{Page::Start, Page::Investigation, Page::Queue,     Page::Compare,
                              Page::Teach, Page::Hunt,          Page::Toolchains};

} // namespace culprit
