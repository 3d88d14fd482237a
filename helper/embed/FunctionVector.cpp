#include "helper/embed/FunctionVector.h"

#include <llvm/ADT/PostOrderIterator.h>
#include <llvm/Analysis/DominanceFrontier.h>
#include <llvm/Analysis/PostDominators.h>
#include <llvm/Analysis/RegionInfo.h>
#include <llvm/Support/xxhash.h>

#include <queue>

namespace culprit::helper {

namespace {

/// Each word has a direction of its own, nearly at right angles to all others: the bits of its hash.
void addWord(CodeVector& sum, const Twine& word) {
    const std::uint64_t bits = xxh3_64bits(word.str());
    for (std::size_t axis = 0; axis < codeDimensions; ++axis)
        sum[axis] += (bits >> axis & 1) != 0 ? 1 : -1;
}

CodeVector blockVector(const BasicBlock& block) {
    CodeVector sum(codeDimensions);
    for (const Instruction& instruction : block) {
        const auto* intrinsic = dyn_cast<IntrinsicInst>(&instruction);
        const StringRef operation = intrinsic ? Intrinsic::getBaseName(intrinsic->getIntrinsicID())
                                              : StringRef(instruction.getOpcodeName());
        addWord(sum, operation);
        addWord(sum, operation + " " + Twine(instruction.getType()->getTypeID()));
    }
    return normalized(sum);
}

/// The control-flow graph, with its blocks nested in single-entry, single-exit regions.
class RegionGraph {
public:
    explicit RegionGraph(Function& function) : m_dominators(function), m_postDominators(function) {
        m_frontier.analyze(m_dominators);
        m_regions.recalculate(function, &m_dominators, &m_postDominators, &m_frontier);
        for (BasicBlock* block : ReversePostOrderTraversal<Function*>(&function)) {
            m_numbers[block] = m_nodes.size();
            m_nodes.push_back({.block = block, .own = blockVector(*block)});
        }
        // A loop's back edge cannot come before its header, so the header does not wait for it.
        for (std::size_t from = 0; from < m_nodes.size(); ++from)
            for (const BasicBlock* successor : successors(m_nodes[from].block))
                if (const std::size_t to = m_numbers[successor]; to > from)
                    ++m_nodes[to].awaitedEdges;
    }

    CodeVector fold() {
        // Older edges fade, so order counts; but slowly enough that the first still does at the end.
        const double retention = 1 - 0.5 / static_cast<double>(m_nodes.size());
        CodeVector folded = m_nodes.front().own;
        release(0);
        while (!m_ready.empty()) {
            const Edge edge = m_ready.top();
            m_ready.pop();
            const CodeVector vector = edgeVector(edge);
            folded = retention * folded + vector;
            if (edge.to <= edge.from)
                continue;
            m_nodes[edge.to].arrived += vector;
            if (--m_nodes[edge.to].awaitedEdges == 0)
                release(edge.to);
        }
        return normalized(folded);
    }

private:
    struct Node {
        BasicBlock* block = nullptr;
        CodeVector own;
        CodeVector arrived = CodeVector(codeDimensions);
        std::size_t awaitedEdges = 0;
    };

    struct Edge {
        /// Of the innermost region that holds both ends.
        unsigned depth = 0;
        std::size_t from = 0;
        std::size_t to = 0;

        /// Whether it is folded later.
        bool operator<(const Edge& other) const {
            return std::tie(depth, other.from, other.to) < std::tie(other.depth, from, to);
        }
    };

    void release(std::size_t from) {
        BasicBlock* block = m_nodes[from].block;
        for (BasicBlock* successor : successors(block))
            m_ready.push(
                {m_regions.getCommonRegion(block, successor)->getDepth(), from, m_numbers[successor]});
    }

    /// The source with what has reached it, the target turned so that direction counts, and the edge's kind.
    [[nodiscard]] CodeVector edgeVector(const Edge& edge) const {
        CodeVector kind(codeDimensions);
        addWord(kind, edge.to > edge.from ? "forward" : "back");
        addWord(kind, "depth " + Twine(edge.depth));
        const Node& source = m_nodes[edge.from];
        return normalized(source.own + 0.5 * normalized(source.arrived) + m_nodes[edge.to].own.cshift(1) +
                          normalized(kind));
    }

    DominatorTree m_dominators;
    PostDominatorTree m_postDominators;
    DominanceFrontier m_frontier;
    RegionInfo m_regions;
    /// The reachable blocks in reverse post-order.
    std::vector<Node> m_nodes;
    DenseMap<const BasicBlock*, std::size_t> m_numbers;
    std::priority_queue<Edge> m_ready;
};

} // namespace

CodeVector normalized(const CodeVector& vector) {
    const double length = std::sqrt((vector * vector).sum());
    return length == 0 ? vector : CodeVector(vector / length);
}

CodeVector functionVector(Function& function) {
    return RegionGraph(function).fold();
}

} // namespace culprit::helper
