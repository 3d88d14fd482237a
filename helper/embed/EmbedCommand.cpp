// Request: "ir". Reply: CTOS's "vector" for the program, which is empty if no function is defined.
#include "helper/Commands.h"
#include "helper/ModuleText.h"
#include "helper/embed/FunctionVector.h"

#include <llvm/ADT/PostOrderIterator.h>
#include <llvm/Analysis/CallGraph.h>

namespace culprit::helper {

json::Object embed(const json::Object& request) {
    LLVMContext context;
    const auto module = parseModule(request, "ir", context);
    CallGraph graph(*module);

    // Callees come first. One that is not folded by its caller's turn is reached by recursion, and dropped.
    DenseMap<const CallGraphNode*, CodeVector> folded;
    SmallPtrSet<CallGraphNode*, 16> visited;
    SmallPtrSet<const CallGraphNode*, 16> called;
    for (Function& start : *module)
        for (CallGraphNode* node : post_order_ext(graph[&start], visited)) {
            Function* function = node->getFunction();
            if (!function || function->isDeclaration())
                continue;
            CodeVector callees(codeDimensions);
            for (const auto& [call, callee] : *node)
                if (const auto known = folded.find(callee); known != folded.end()) {
                    callees += known->second;
                    called.insert(callee);
                }
            folded[node] = normalized(functionVector(*function) + normalized(callees));
        }

    CodeVector roots(codeDimensions);
    for (const Function& function : *module)
        if (!function.isDeclaration() && !called.contains(graph[&function]))
            roots += folded[graph[&function]];
    return json::Object{{"vector", folded.empty() ? json::Array() : json::Array(normalized(roots))}};
}

} // namespace culprit::helper
