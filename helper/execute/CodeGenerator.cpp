#include "helper/execute/CodeGenerator.h"

#include "helper/CommandError.h"
#include "helper/ModuleText.h"
#include "helper/execute/Loader.h"

#include <llvm/ExecutionEngine/Orc/CompileUtils.h>
#include <llvm/Support/CommandLine.h>
#include <llvm/Support/DynamicLibrary.h>
#include <llvm/Support/TargetSelect.h>
#include <llvm/TargetParser/Host.h>

#include <alloca.h>
#include <dlfcn.h>

namespace culprit::helper {
namespace {

constexpr const char* warmUpProgram = R"(
define i32 @main() "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87"
                   "tune-cpu"="generic" "min-legal-vector-width"="0" {
  ret i32 0
})";

/// A `main` that returns nothing would exit with whatever a register happens to hold.
void giveExitStatus(Function& main) {
    IRBuilder<> builder(main.getContext());
    auto* type = FunctionType::get(builder.getInt32Ty(), main.getFunctionType()->params(), false);
    auto* wrapper = Function::Create(type, Function::ExternalLinkage, "", main.getParent());
    wrapper->takeName(&main);
    builder.SetInsertPoint(BasicBlock::Create(main.getContext(), "", wrapper));
    builder.CreateCall(&main, SmallVector<Value*>(make_pointer_range(wrapper->args())));
    builder.CreateRet(builder.getInt32(0));
}

} // namespace

const CodeGenerator& CodeGenerator::instance() {
    static const CodeGenerator generator;
    return generator;
}

CodeGenerator::CodeGenerator() {
    for (const char* library : {"libatomic.so.1", "libmvec.so.1"})
        sys::DynamicLibrary::LoadLibraryPermanently(library);
    InitializeNativeTarget();
    InitializeNativeTargetAsmPrinter();
    InitializeNativeTargetAsmParser();
    orc::JITTargetMachineBuilder builder{Triple(sys::getProcessTriple())};
    builder.setCodeGenOptLevel(CodeGenOptLevel::None)
        .setRelocationModel(Reloc::PIC_)
        .setCodeModel(CodeModel::Small);
    builder.getOptions().TrapUnreachable = true;
    m_machine = orThrow(builder.createTargetMachine());
    for (const auto& feature : sys::getHostCPUFeatures())
        if (!feature.second)
            m_missingFeatures += ",-" + feature.first().str();

    // Forked children inherit the tables that LLVM builds on first use.
    LLVMContext context;
    const auto module = parseModule(json::Object{{"ir", warmUpProgram}}, "ir", context);
    adopt(*module);
    orThrow(orc::SimpleCompiler(*m_machine)(*module));
}

void CodeGenerator::adopt(Module& module) const {
    const Triple& host = m_machine->getTargetTriple();
    const Triple target(module.getTargetTriple());
    const bool suitsHost = target.getArch() == host.getArch() && target.isOSBinFormatELF() && !target.isX32();
    if (!target.str().empty() && !suitsHost)
        throw CommandError(Message::tr("it is for %1, and this machine is %2").arg(target.str(), host.str()));
    // With neither a target nor a layout, the optimizer has assumed LLVM's default layout.
    if (!target.str().empty() && module.getDataLayoutStr().empty())
        module.setDataLayout(m_machine->createDataLayout());
    if (module.getDataLayout().isBigEndian() || module.getDataLayout().getPointerSize() != sizeof(void*))
        throw CommandError(Message::tr("its data layout is not this machine's"));
    versions::setTriple(module, host);

    Function* main = module.getFunction("main");
    if (!main || main->isDeclaration())
        throw CommandError(Message::tr("it has no main function"));
    main->setLinkage(Function::ExternalLinkage);
    if (!main->getReturnType()->isIntegerTy())
        giveExitStatus(*main);

    // An inline function that no library exports counts on being inlined, which may not have happened.
    for (Function& function : module)
        if (function.hasAvailableExternallyLinkage() &&
            !dlsym(RTLD_DEFAULT, function.getName().str().c_str()))
            function.setLinkage(Function::InternalLinkage);
    // Libraries lie too far away for direct references.
    for (GlobalValue& global : module.global_values())
        if (global.isDeclarationForLinker() && global.hasDefaultVisibility())
            global.setDSOLocal(false);
    for (Function& function : module) {
        const StringRef features = function.getFnAttribute("target-features").getValueAsString();
        function.addFnAttr("target-features", features.str() + m_missingFeatures);
    }
}

EntryPoint CodeGenerator::compile(Module& module, Variation::Name name) const {
    const Variation& variation = applyVariation(name, module);
    // At this optimization level, only the command-line option turns FastISel off.
    if (variation.selector != Variation::Selector::Fast) {
        cl::getRegisteredOptions()["fast-isel"]->addOccurrence(0, "fast-isel", "false");
        m_machine->setFastISel(false);
    }
    auto object = orThrow(orc::SimpleCompiler(*m_machine)(module));
    return [program = loadProgram(std::move(object), substitutedFunctions(name)), &variation] {
        [[maybe_unused]] void* volatile gap = alloca(variation.displacement + 1);
        return program();
    };
}

} // namespace culprit::helper
