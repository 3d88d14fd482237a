#pragma once

#include "core/support/Error.h"
#include "core/toolchain/Toolchain.h"

#include <QDir>

namespace culprit {

/// The compiler objects to the source, as opposed to lacking space or being killed.
class CompileError : public ToolchainError {
public:
    using ToolchainError::ToolchainError;
};

/// Files for ninja to compile in one folder. Paths are relative to it and reach the user's own folders
/// through links, so that none of the user's paths passes through a shell.
class BuildPlan {
public:
    struct Flavour {
        /// Holds its objects.
        QString folder;
        QString flags;
        /// To precompile, if any.
        QString header;

        [[nodiscard]] QString objectOf(const QString& source) const { return folder + '/' + source + ".o"; }
    };

    /// Plans of different names may run at the same time.
    BuildPlan(const QDir& folder, QString name, QString commonFlags);

    /// Returns the objects. Those that exist are taken to be up to date unless `mayChange`.
    QStringList add(const Flavour& flavour, const QStringList& sources, bool mayChange = true);

    /// Reports fractions of this plan alone. Throws Stopped, or ToolchainError with the compiler's message.
    void run(const Message& step, const BuildObserver& report, const std::stop_token& stop,
             int niceness = 0) const;

private:
    struct Edge {
        QString object;
        QString text;
        /// Roughly proportional to its compile time.
        double cost;
    };

    QDir m_folder;
    QString m_name;
    QString m_commonFlags;
    QMap<QString, QString> m_headerEdges;
    std::vector<Edge> m_edges;
};

} // namespace culprit
