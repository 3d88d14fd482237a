#pragma once

#include "core/toolchain/BuildPlan.h"
#include "core/toolchain/Component.h"

// How a component is compiled.
// Paths are relative to the build folder.
namespace culprit::recipe {

inline const QString runnerLibraryFile = QStringLiteral("libculprit-runner.a");

/// For all files, after those that the libraries ask for.
QString flagsFor(const Component& component);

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

/// Changes whenever the objects would.
QByteArray fingerprint(const Component& component);

/// Writes the headers and the compiler plugin that the flags name.
void writeInputs(const Component& component, const QDir& buildFolder);

} // namespace culprit::recipe
