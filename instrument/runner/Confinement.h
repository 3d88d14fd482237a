#pragma once

// Limits on one run of the compiler.
namespace culprit::runner {

void limitResources();

/// Builds the system call filter once, in the server.
void prepareIsolation();

/// Cuts the run off from files, programs and the network. A compiler with a branch forced the other way may
/// do anything, such as open a graph viewer.
void isolate();

} // namespace culprit::runner
