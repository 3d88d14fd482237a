#pragma once

#include "ui/models/Subject.h"

#include <QHash>

namespace culprit {

/// A ranking arranged in rows. It never changes.
class SuspectTree {
public:
    enum class Shape { Tree, Functions, Lines };
    enum class Order { Rank, Name, Place };

    struct Layout {
        Shape shape = Shape::Tree;
        /// Words that must each be in a suspect's path or function.
        QString filter;
        Order order = Order::Rank;
        bool reversed = false;

        bool operator==(const Layout&) const = default;
    };

    struct Node {
        /// A fold holds those of its siblings that would crowd out better suspects further down.
        enum class Kind { Root, File, Function, Line, Fold };

        Kind kind = Kind::Root;
        /// Null for the root and a fold.
        const Suspect* suspect = nullptr;
        int parent = root;
        int row = 0;
        std::vector<int> children;
    };

    static constexpr int root = 0;

    /// `ranking` may be null. What is ruled out comes after its siblings.
    SuspectTree(std::shared_ptr<const Ranking> ranking, const std::vector<Annotation>& annotations,
                const Layout& layout);

    [[nodiscard]] const Node& operator[](int node) const { return m_nodes[node]; }
    /// A fold has the subject of its parent.
    [[nodiscard]] Subject subjectOf(int node) const;
    [[nodiscard]] std::optional<int> find(const Subject& subject) const;
    /// What stands here for a node of another tree.
    [[nodiscard]] std::optional<int> counterpart(const SuspectTree& other, int node) const;

private:
    using Key = std::pair<QStringView, QStringView>;

    void addAll(const Layout& layout);
    int add(Node::Kind kind, const Suspect* suspect, int parent);
    void arrange(int parent, const std::vector<Annotation>& exclusions, const Layout& layout);
    void adopt(int parent, std::vector<int> children);

    std::shared_ptr<const Ranking> m_ranking;
    std::vector<Node> m_nodes{1};
    /// Files and functions, by path and name.
    QHash<Key, int> m_groups;
};

} // namespace culprit
