#pragma once

#include <QDir>

#include <vector>

// What is compiled into the instrumented `opt`, and how. Everything else comes from the release's static
// libraries. Paths are relative to the build folder, so the user's cache path never reaches ninja's shell.
namespace culprit::recipe {

inline const QString pluginFile = QStringLiteral("libculprit-probes.so");
inline const QString runnerLibraryFile = QStringLiteral("libculprit-runner.a");

struct Unit {
    QString source;
    bool probed = true;
    /// Roughly proportional to its compile time.
    qint64 cost = 0;

    [[nodiscard]] QString object() const { return "objects/" + source + ".o"; }
};

/// Costliest first, so that no core is left idle at the end. `root` holds the "llvm" folder.
std::vector<Unit> units(const QDir& root);

/// Changes whenever the objects would.
QByteArray fingerprint();

/// Writes the ninja file and the headers it needs. The runner is linked as `runnerFolder`/opt.
void write(const QDir& buildFolder, const std::vector<Unit>& units, const QString& runnerFolder);

} // namespace culprit::recipe
