#pragma once

#include "core/toolchain/ToolchainBuilder.h"

#include <QDir>

namespace culprit {

/// A cache that a test may damage, whose quick runner is made of links to the real one's files.
class LinkedCache {
public:
    /// It lacks whatever has one of the `missing` endings.
    explicit LinkedCache(QString root, QStringList missing = {})
        : m_root(std::move(root)), m_missing(std::move(missing)) {
        buildToolchain(m_real, {}, {});
        for (const QString& file :
             {m_real.runner(), m_real.passList(), m_real.probeListing(), m_real.testCounts()})
            link(file);
    }

    [[nodiscard]] const ToolchainCache& real() const { return m_real; }
    [[nodiscard]] ToolchainCache own() const {
        return {m_root, moved(m_real.sourceFolder), moved(m_real.buildFolder), m_real.runnerFolderName};
    }

    void link(const QString& realPath) const {
        QDir().mkpath(QFileInfo(moved(realPath)).path());
        if (std::ranges::none_of(m_missing, [&](const QString& ending) { return realPath.endsWith(ending); }))
            QFile::link(realPath, moved(realPath));
    }

private:
    [[nodiscard]] QString moved(const QString& realPath) const {
        return m_root + realPath.sliced(m_real.root.size());
    }

    ToolchainCache m_real = ToolchainCache::locate().withTuning(false);
    QString m_root;
    QStringList m_missing;
};

} // namespace culprit
