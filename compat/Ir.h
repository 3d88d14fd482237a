#pragma once

// This folder holds all that differs between the versions of LLVM that the runner and the helper are
// compiled against.
#include <llvm/Config/llvm-config.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/Module.h>
#include <llvm/TargetParser/Triple.h>

namespace culprit::versions {

/// Where a function may leave a pointer that can still be accessed through.
struct Escapes {
    bool byReturn = true;
    bool otherwise = true;
};

/// Stands for an intrinsic that this version lacks.
constexpr llvm::Intrinsic::ID absentIntrinsic(unsigned index) {
    return llvm::Intrinsic::num_intrinsics + index;
}

#if LLVM_VERSION_MAJOR >= 20
inline constexpr llvm::Intrinsic::ID minimumNumber = llvm::Intrinsic::minimumnum;
inline constexpr llvm::Intrinsic::ID maximumNumber = llvm::Intrinsic::maximumnum;
inline constexpr llvm::Intrinsic::ID fakeUse = llvm::Intrinsic::fake_use;
inline constexpr llvm::Intrinsic::ID memsetPattern = llvm::Intrinsic::experimental_memset_pattern;
inline constexpr llvm::Intrinsic::ID lastActiveLane =
    llvm::Intrinsic::experimental_vector_extract_last_active;
inline constexpr llvm::Intrinsic::ID sineAndCosine = llvm::Intrinsic::sincos;
inline constexpr llvm::Intrinsic::ID stepVector = llvm::Intrinsic::stepvector;

inline llvm::Function* declareIntrinsic(llvm::Module* module, llvm::Intrinsic::ID intrinsic,
                                        llvm::ArrayRef<llvm::Type*> overloads) {
    return llvm::Intrinsic::getOrInsertDeclaration(module, intrinsic, overloads);
}

inline bool hasSameSign(const llvm::User& user) {
    return llvm::isa<llvm::ICmpInst>(user) && llvm::cast<llvm::ICmpInst>(user).hasSameSign();
}
#else
inline constexpr llvm::Intrinsic::ID minimumNumber = absentIntrinsic(0);
inline constexpr llvm::Intrinsic::ID maximumNumber = absentIntrinsic(1);
inline constexpr llvm::Intrinsic::ID fakeUse = absentIntrinsic(2);
inline constexpr llvm::Intrinsic::ID memsetPattern = absentIntrinsic(3);
inline constexpr llvm::Intrinsic::ID lastActiveLane = absentIntrinsic(4);
inline constexpr llvm::Intrinsic::ID sineAndCosine = absentIntrinsic(5);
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
inline Escapes escapesOf(llvm::AttributeSet parameter) {
    const llvm::CaptureInfo captures = parameter.getCaptureInfo();
    return {llvm::capturesAnyProvenance(captures.getRetComponents()),
            llvm::capturesAnyProvenance(captures.getOtherComponents())};
}

/// Whether the function may write through a copy of the pointer after it has returned.
inline bool staysWritable(llvm::AttributeSet parameter) {
    return llvm::capturesFullProvenance(parameter.getCaptureInfo().getOtherComponents());
}

inline bool isDeadOnReturn(llvm::AttributeSet parameter) {
    return parameter.hasAttribute(llvm::Attribute::DeadOnReturn);
}

inline void setTriple(llvm::Module& module, const llvm::Triple& triple) {
    module.setTargetTriple(triple);
}

inline void copyDebugFormat(const llvm::Function& /*from*/, llvm::Function& /*to*/) {}
#else
inline bool staysWritable(llvm::AttributeSet parameter) {
    return !parameter.hasAttribute(llvm::Attribute::NoCapture);
}

inline Escapes escapesOf(llvm::AttributeSet parameter) {
    return {staysWritable(parameter), staysWritable(parameter)};
}

inline bool isDeadOnReturn(llvm::AttributeSet /*parameter*/) {
    return false;
}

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
inline constexpr llvm::Intrinsic::ID vectorSpliceRight = llvm::Intrinsic::vector_splice_right;
inline constexpr llvm::Intrinsic::ID carrylessProduct = llvm::Intrinsic::clmul;

inline bool isPointerToAddress(unsigned opcode) {
    return opcode == llvm::Instruction::PtrToAddr;
}

inline bool createsNoPoison(const llvm::CallBase& call) {
    return call.hasFnAttr(llvm::Attribute::NoCreateUndefOrPoison);
}

/// In bytes; all ones for the whole object.
inline std::uint64_t sizeOfLifetime(const llvm::CallBase& /*marker*/) {
    return UINT64_MAX;
}

inline llvm::Align alignmentOfMasked(const llvm::CallBase& access, unsigned pointerOperand) {
    return access.getParamAlign(pointerOperand).valueOrOne();
}
#else
inline constexpr llvm::Intrinsic::ID vectorSplice = llvm::Intrinsic::vector_splice;
inline constexpr llvm::Intrinsic::ID vectorSpliceRight = absentIntrinsic(6);
inline constexpr llvm::Intrinsic::ID carrylessProduct = absentIntrinsic(7);

inline bool isPointerToAddress(unsigned /*opcode*/) {
    return false;
}

inline bool createsNoPoison(const llvm::CallBase& /*call*/) {
    return false;
}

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
