#include "helper/execute/CodeGenerator.h"

#include "compat/Ir.h"
#include "helper/CommandError.h"
#include "helper/ModuleText.h"
#include "helper/execute/OrThrow.h"

#include <llvm/ExecutionEngine/Orc/CompileUtils.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/Support/CommandLine.h>
#include <llvm/Support/TargetSelect.h>
#include <llvm/TargetParser/Host.h>

#include <dlfcn.h>

namespace culprit::helper {
namespace {

constexpr const char* warmUpProgram = R"(
define i32 @main() "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87"
                   "tune-cpu"="generic" "min-legal-vector-width"="0" {
  ret i32 0
})";

/// A `main` that returns nothing would exit with whatever a register happens to hold.
void giveExitStatus(llvm::Function& main) {
    llvm::IRBuilder<> builder(main.getContext());
    auto* type = llvm::FunctionType::get(builder.getInt32Ty(), main.getFunctionType()->params(), false);
    auto* wrapper = llvm::Function::Create(type, llvm::Function::ExternalLinkage, "", main.getParent());
    wrapper->takeName(&main);
    builder.SetInsertPoint(llvm::BasicBlock::Create(main.getContext(), "", wrapper));
    builder.CreateCall(&main, llvm::SmallVector<llvm::Value*>(llvm::make_pointer_range(wrapper->args())));
    builder.CreateRet(builder.getInt32(0));
}

} // namespace

CodeGenerator::CodeGenerator() {
    llvm::InitializeNativeTarget();
    llvm::InitializeNativeTargetAsmPrinter();
    llvm::InitializeNativeTargetAsmParser();
    llvm::orc::JITTargetMachineBuilder builder{llvm::Triple(llvm::sys::getProcessTriple())};
    builder.setCodeGenOptLevel(llvm::CodeGenOptLevel::None)
        .setRelocationModel(llvm::Reloc::PIC_)
        .setCodeModel(llvm::CodeModel::Small);
    builder.getOptions().TrapUnreachable = true;
    m_machine = orThrow(builder.createTargetMachine());
    for (const auto& feature : llvm::sys::getHostCPUFeatures())
        if (!feature.second)
            m_missingFeatures += ",-" + feature.first().str();

    // Forked children inherit the tables that LLVM builds on first use.
    llvm::LLVMContext context;
    const auto module = parseModule(llvm::json::Object{{"ir", warmUpProgram}}, "ir", context);
    adopt(*module);
    compile(*module, true);
}

void CodeGenerator::adopt(llvm::Module& module) const {
    const llvm::Triple& host = m_machine->getTargetTriple();
    const llvm::Triple target(module.getTargetTriple());
    const bool suitsHost = target.getArch() == host.getArch() && target.isOSBinFormatELF() && !target.isX32();
    if (!target.str().empty() && !suitsHost)
        throw CommandError(Message::tr("it is for %1, and this machine is %2").arg(target.str(), host.str()));
    // With neither a target nor a layout, the optimizer has assumed LLVM's default layout.
    if (!target.str().empty() && module.getDataLayoutStr().empty())
        module.setDataLayout(m_machine->createDataLayout());
    if (module.getDataLayout().isBigEndian() || module.getDataLayout().getPointerSize() != sizeof(void*))
        throw CommandError(Message::tr("its data layout is not this machine's"));
    versions::setTriple(module, host);

    llvm::Function* main = module.getFunction("main");
    if (!main || main->isDeclaration())
        throw CommandError(Message::tr("it has no main function"));
    main->setLinkage(llvm::Function::ExternalLinkage);
    if (!main->getReturnType()->isIntegerTy())
        giveExitStatus(*main);

    // An inline function that no library exports counts on being inlined, which may not have happened.
    for (llvm::Function& function : module)
        if (function.hasAvailableExternallyLinkage() &&
            !dlsym(RTLD_DEFAULT, function.getName().str().c_str()))
            function.setLinkage(llvm::Function::InternalLinkage);
    // Libraries lie too far away for direct references.
    for (llvm::GlobalValue& global : module.global_values())
        if (global.isDeclarationForLinker() && global.hasDefaultVisibility())
            global.setDSOLocal(false);
    for (llvm::Function& function : module) {
        const llvm::StringRef features = function.getFnAttribute("target-features").getValueAsString();
        function.addFnAttr("target-features", features.str() + m_missingFeatures);
    }
}

std::unique_ptr<llvm::MemoryBuffer> CodeGenerator::compile(llvm::Module& module, bool selectsFast) const {
    // At this optimization level, only the command-line option turns FastISel off.
    if (!selectsFast) {
        llvm::cl::getRegisteredOptions()["fast-isel"]->addOccurrence(0, "fast-isel", "false");
        m_machine->setFastISel(false);
    }
    return orThrow(llvm::orc::SimpleCompiler(*m_machine)(module));
}

} // namespace culprit::helper
