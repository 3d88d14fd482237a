#pragma once

#include "ui/hunt/HuntPage.h"
#include "ui/library/ComparePage.h"
#include "ui/library/QueuePage.h"
#include "ui/session/Selection.h"
#include "ui/teaching/ReplayList.h"
#include "ui/toolchain/ToolchainPage.h"

namespace culprit {

/// The pages' work and results. They hold no translated text, and stay when the pages are made again.
struct PageStates {
    Selection selection;
    QueueState queue;
    ComparedPair compared;
    /// Made with its page, because it loads the recordings.
    std::optional<ReplayList> replays;
    HuntState hunt;
    ToolchainTasks toolchains;
};

} // namespace culprit
