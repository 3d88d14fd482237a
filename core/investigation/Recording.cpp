#include "core/investigation/Recording.h"

#include "core/input/Examples.h"
#include "core/json/SnapshotJson.h"
#include "core/support/Files.h"
#include "core/support/Json.h"

namespace culprit {

Request recordedRequest(const QString& example) {
    const Example bundled = bundledExample(example);
    // The budget is ample, so that a slow computer does not cut the search short.
    Request request{.inputPath = bundled.inputPath, .arguments = bundled.arguments, .budgetSeconds = 300};
    if (example == "sequence") {
        request.method = Method::LocSeq;
        request.evaluations = 900;
    }
    return request;
}

SavedInvestigation loadRecording(const QString& example) {
    const Request request = recordedRequest(example);
    return {.request = request,
            .input = readFile(request.inputPath),
            .snapshot = snapshotFromJson(parseObject(readFile(":/recordings/" + example + ".json")))};
}

} // namespace culprit
