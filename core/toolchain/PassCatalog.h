#pragma once

#include <QByteArray>
#include <QSet>
#include <QString>

#include <array>
#include <optional>

namespace culprit {

/// What a pass runs on, outermost first.
enum class PassLevel { Module, Cgscc, Function, Loop };

/// The passes that one `opt` knows.
class PassCatalog {
public:
    /// Reads the output of `opt --print-passes`. Throws ToolchainError if it lists no passes.
    static PassCatalog parse(const QByteArray& printPassesOutput);

    /// Where `name`, with its parameters, runs when it is written in a pipeline of level `within`.
    /// Like LLVM, this takes the outermost level that has such a pass.
    [[nodiscard]] std::optional<PassLevel> level(const QString& name,
                                                 PassLevel within = PassLevel::Module) const;

    /// The pass that `name` is probably a misspelling of.
    [[nodiscard]] std::optional<QString> nearest(const QString& name) const;

    /// Whether this loop pass only works inside `loop-mssa(...)`.
    static bool needsMemorySsa(const QString& name);

    /// Whether `name` stands for a whole pipeline, as `default<O2>` does.
    static bool isAlias(const QString& name);

private:
    struct Names {
        QSet<QString> plain;
        QSet<QString> parameterised;
    };

    std::array<Names, 4> m_levels;
};

/// `licm` for `licm<allowspeculation>`.
QString withoutParameters(const QString& name);

} // namespace culprit
