#pragma once

#include "core/hunt/Strategy.h"

#include <deque>

namespace culprit {

/// Edits programs and sequences, and spends its time where that has lately reached new code of the compiler.
class GuidedStrategy : public Strategy {
public:
    GuidedStrategy(const ProgramPool& pool, const Repertoire& repertoire, const Toolchain& toolchain);

    [[nodiscard]] std::vector<Specimen> propose(std::uint64_t visit, Random& random,
                                                Worker& worker) const override;
    void learn(const Specimen& specimen, const Lesson& lesson) override;
    [[nodiscard]] QJsonValue save() const override;
    void restore(const QJsonValue& saved) override;

private:
    /// Where a visit starts: at a pass and its tests, or at the specimens that reached new code of one file.
    struct Source {
        QString name;
        std::optional<Step> pass;
        std::vector<std::size_t> tests;
        std::deque<Specimen> queue;
        double gain = 0;
        double cost = 0;
    };
    /// A specimen to vary, the parts that its variants are made of, and a mutator that those need first.
    struct Start {
        Specimen specimen;
        QByteArrayList parts;
        QString preparation;
        /// The parts were not written for the pass.
        bool isForeign = false;
    };

    std::size_t chooseSource(Random& random) const;
    std::optional<Start> startAtPass(const Source& source, Random& random, Worker& worker) const;
    void addParts(Start& start, std::size_t entry, Random& random, Worker& worker) const;
    Sequence varied(Sequence sequence, bool isLong, Random& random) const;
    Source& sourceNamed(const QString& name);

    const ProgramPool& m_pool;
    const Repertoire& m_repertoire;
    const Toolchain& m_toolchain;
    /// The passes come first.
    std::vector<Source> m_sources;
};

} // namespace culprit
