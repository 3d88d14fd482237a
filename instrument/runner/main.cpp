// The instrumented `opt`. Without one of Culprit's flags it behaves like the real one.
#include "instrument/runner/ForkServer.h"
#include "instrument/runner/Plugin.h"
#include "instrument/runner/ProbeListing.h"
#include "instrument/runner/Protocol.h"

#include <llvm/ADT/StringRef.h>

int main(int argc, char** argv) {
    using namespace culprit;
    const llvm::StringRef mode = argc > 1 ? argv[1] : "";
    if (mode == protocol::serveFlag && argc == 3)
        return runner::serve(std::atoi(argv[2]));
    if (mode == protocol::listProbesFlag) {
        runner::listProbes();
        return 0;
    }
    if (mode == protocol::pluginPassesFlag) {
        runner::listPluginPasses({argv + 2, argv + argc});
        return 0;
    }
    return optMain(argc, argv, {runner::registerPlugin});
}
