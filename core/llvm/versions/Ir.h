#pragma once

// This folder holds all that differs between the versions of LLVM that the runner and the helper are
// compiled against.
#include <llvm/Config/llvm-config.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/Module.h>
#include <llvm/TargetParser/Triple.h>

namespace culprit::versions {

#if LLVM_VERSION_MAJOR >= 20
inline constexpr llvm::Intrinsic::ID stepVector = llvm::Intrinsic::stepvector;

inline llvm::Function* declareIntrinsic(llvm::Module* module, llvm::Intrinsic::ID intrinsic,
                                        llvm::ArrayRef<llvm::Type*> overloads) {
    return llvm::Intrinsic::getOrInsertDeclaration(module, intrinsic, overloads);
}

inline bool hasSameSign(const llvm::User& user) {
    return llvm::isa<llvm::ICmpInst>(user) && llvm::cast<llvm::ICmpInst>(user).hasSameSign();
}
#else
inline constexpr llvm::Intrinsic::ID stepVector = llvm::Intrinsic::experimental_stepvector;

inline llvm::Function* declareIntrinsic(llvm::Module* module, llvm::Intrinsic::ID intrinsic,
                                        llvm::ArrayRef<llvm::Type*> overloads) {
    return llvm::Intrinsic::getDeclaration(module, intrinsic, overloads);
}

inline bool hasSameSign(const llvm::User& /*user*/) {
    return false;
}
#endif

#if LLVM_VERSION_MAJOR >= 21
inline void setTriple(llvm::Module& module, const llvm::Triple& triple) {
    module.setTargetTriple(triple);
}

inline void copyDebugFormat(const llvm::Function& /*from*/, llvm::Function& /*to*/) {}
#else
inline void setTriple(llvm::Module& module, const llvm::Triple& triple) {
    module.setTargetTriple(triple.str());
}

inline void copyDebugFormat(const llvm::Function& from, llvm::Function& to) {
    to.setIsNewDbgInfoFormat(from.IsNewDbgInfoFormat);
}
#endif

#if LLVM_VERSION_MAJOR >= 22
/// The one that counts from the left.
inline constexpr llvm::Intrinsic::ID vectorSplice = llvm::Intrinsic::vector_splice_left;

/// In bytes; all ones for the whole object.
inline std::uint64_t sizeOfLifetime(const llvm::CallBase& /*marker*/) {
    return UINT64_MAX;
}

inline llvm::Align alignmentOfMasked(const llvm::CallBase& access, unsigned pointerOperand) {
    return access.getParamAlign(pointerOperand).valueOrOne();
}
#else
inline constexpr llvm::Intrinsic::ID vectorSplice = llvm::Intrinsic::vector_splice;

inline std::uint64_t sizeOfLifetime(const llvm::CallBase& marker) {
    return llvm::cast<llvm::ConstantInt>(marker.getArgOperand(0))->getZExtValue();
}

inline llvm::Align alignmentOfMasked(const llvm::CallBase& access, unsigned pointerOperand) {
    return llvm::cast<llvm::ConstantInt>(access.getArgOperand(pointerOperand + 1))
        ->getMaybeAlignValue()
        .valueOrOne();
}
#endif

} // namespace culprit::versions
