#pragma once

#include <llvm/Config/llvm-config.h>
#include <llvm/ExecutionEngine/JITLink/EHFrameSupport.h>
#include <llvm/ExecutionEngine/Orc/ObjectLinkingLayer.h>

#if LLVM_VERSION_MAJOR >= 20
#include <llvm/ExecutionEngine/Orc/AbsoluteSymbols.h>
#include <llvm/ExecutionEngine/Orc/EHFrameRegistrationPlugin.h>
#endif
#if LLVM_VERSION_MAJOR >= 21
#include <llvm/ExecutionEngine/Orc/SelfExecutorProcessControl.h>
#endif

namespace culprit::versions {

inline llvm::StringRef nameOf(const llvm::jitlink::Symbol& symbol) {
#if LLVM_VERSION_MAJOR >= 20
    return *symbol.getName();
#else
    return symbol.getName();
#endif
}

inline llvm::Expected<std::unique_ptr<llvm::orc::EHFrameRegistrationPlugin>>
frameRegistration(llvm::orc::ExecutionSession& session) {
#if LLVM_VERSION_MAJOR >= 21
    return llvm::orc::EHFrameRegistrationPlugin::Create(session);
#else
    return std::make_unique<llvm::orc::EHFrameRegistrationPlugin>(
        session, std::make_unique<llvm::jitlink::InProcessEHFrameRegistrar>());
#endif
}

} // namespace culprit::versions
