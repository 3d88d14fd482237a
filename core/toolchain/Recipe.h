#pragma once

#include "core/toolchain/BuildPlan.h"

// What is compiled into the instrumented `opt`, and how. Everything else comes from LLVM's own libraries.
// Paths are relative to the build folder.
namespace culprit::recipe {

inline const QString runnerLibraryFile = QStringLiteral("libculprit-runner.a");

/// For all files, after those that the libraries ask for.
extern const QString commonFlags;

/// Quick to compile, with probes that are calls.
extern const BuildPlan::Flavour quick;
/// For files that need assertions but are too basic to be suspects.
extern const BuildPlan::Flavour plain;
/// Optimized, with probes and without.
extern const BuildPlan::Flavour gated;
extern const BuildPlan::Flavour bare;
/// Culprit's own code, for an LLVM that it was not built with.
extern const BuildPlan::Flavour runner;
extern const BuildPlan::Flavour helper;

/// Sorted, so that a folder's probes are neighbours and a run touches few pages. `root` holds "llvm".
QStringList probedSources(const QDir& root);
QStringList plainSources();
/// Few pipelines spend time in it, so tuning keeps its quick object.
bool isRarelyRun(const QString& source);

/// Changes whenever the objects would.
QByteArray fingerprint();

/// Writes the headers and the compiler plugin that the flags name.
void furnish(const QDir& buildFolder);

} // namespace culprit::recipe
