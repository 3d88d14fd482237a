#include "interpreter/Globals.h"

#include "interpreter/Describe.h"

#include <llvm/Support/xxhash.h>

namespace culprit::interpreter {

namespace {

bool isRead(const llvm::Value& pointer) {
    return any_of(pointer.uses(), [](const Use& use) {
        if (isa<GEPOperator>(use.getUser()))
            return isRead(*use.getUser());
        return isa<LoadInst>(use.getUser());
    });
}

/// By code or data, and not just by a list such as `llvm.used`.
bool isMentioned(const llvm::Value& value) {
    return any_of(value.users(), [](const User* user) {
        return isa<GlobalValue>(user) ? !user->getName().starts_with("llvm.")
                                      : isa<Instruction>(user) || isMentioned(*user);
    });
}

/// The libraries that passes bring in have reserved names, or work on vectors.
bool mayBelongToRuntime(const GlobalObject& declaration) {
    const StringRef name = declaration.getName();
    return name.empty() || name.starts_with("_") || name.starts_with("objc_") || name.starts_with("llvm_") ||
           name.contains('.') ||
           any_of(declaration.getValueType()->subtypes(), std::mem_fn(&Type::isVectorTy));
}

bool isInConstantSpace(const GlobalVariable& variable) {
    constexpr unsigned gpuConstantSpace = 4;
    if (variable.getAddressSpace() != gpuConstantSpace)
        return false;
    const Triple triple(variable.getParent()->getTargetTriple());
    return triple.isAMDGPU() || triple.isNVPTX();
}

/// An internal variable only matters if the optimized module still reads it.
bool isObservable(const GlobalObject* source, const GlobalObject* target) {
    const auto* before = dyn_cast_or_null<GlobalVariable>(source);
    const auto* after = dyn_cast_or_null<GlobalVariable>(target);
    return before && after && !before->isConstant() && !after->isConstant() &&
           (!after->hasLocalLinkage() ||
            (before->getValueType()->getTypeID() == after->getValueType()->getTypeID() && isRead(*after) &&
             before->getValueType()->getPrimitiveSizeInBits() ==
                 after->getValueType()->getPrimitiveSizeInBits()));
}

Object describe(const GlobalObject* global, const Shapes& shapes) {
    Object object{.readOnly = true, .global = global};
    if (!global)
        return object;
    object.movable = global->hasLocalLinkage() || global->hasGlobalUnnamedAddr();
    if (const auto* function = dyn_cast<Function>(global))
        object.alignment = function->getAlign().valueOrOne();
    const auto* variable = dyn_cast<GlobalVariable>(global);
    if (!variable)
        return object;
    object.alignment = variable->getAlign().valueOrOne();
    if (Type* type = variable->getValueType(); type->isSized()) {
        object.size = shapes.allocSize(type);
        if (!variable->getAlign())
            object.alignment = variable->isStrongDefinitionForLinker()
                                   ? variable->getDataLayout().getPreferredAlign(variable)
                                   : variable->getDataLayout().getABITypeAlign(type);
    }
    constexpr std::uint64_t guessedSize = 1024;
    if (object.size == 0 && variable->isDeclaration())
        object.size = guessedSize;
    object.readOnly = variable->isConstant() || isInConstantSpace(*variable);
    object.arbitrary =
        !variable->hasDefinitiveInitializer() || (!variable->isConstant() && !variable->hasLocalLinkage());
    return object;
}

} // namespace

const GlobalObject* counterpart(const GlobalObject& global, const Module& other) {
    if (global.hasName())
        return dyn_cast_or_null<GlobalObject>(other.getNamedValue(global.getName()));
    const auto unnamed = [&](const Module& module) {
        std::vector<const GlobalObject*> found;
        for (const GlobalObject& candidate : module.global_objects())
            if (!candidate.hasName() && candidate.getValueID() == global.getValueID())
                found.push_back(&candidate);
        return found;
    };
    const auto here = unnamed(*global.getParent());
    const auto there = unnamed(other);
    const auto index = static_cast<std::size_t>(llvm::find(here, &global) - here.begin());
    return index < there.size() ? there[index] : nullptr;
}

void requireKnownToSource(const GlobalObject& declaration, const Module& source) {
    const GlobalObject* original = counterpart(declaration, source);
    const bool isSpare = original ? original->use_empty() : !source.getNamedValue(declaration.getName());
    if (!(original && isMentioned(*original)) && (!isSpare || mayBelongToRuntime(declaration)))
        unsupported(
            Message::tr("a symbol that only the optimized module needs, %1").arg(nameOf(declaration)));
    const auto* function = dyn_cast<Function>(&declaration);
    if (!function || !original)
        return;
    if (!original->isDeclaration())
        unsupported(Message::tr("a function whose definition was dropped, %1").arg(nameOf(declaration)));
    if (original->getValueType()->getNumContainedTypes() !=
        function->getFunctionType()->getNumContainedTypes())
        unsupported(Message::tr("a function whose parameters were changed, %1").arg(nameOf(declaration)));
}

std::vector<Object> layOutGlobals(ModulePair modules, const Module& own, const Shapes& shapes) {
    std::vector<Object> objects;
    AddressSpace addresses(Object::Kind::Global);
    const auto add = [&](const GlobalObject* source, const GlobalObject* target) {
        const GlobalObject& either = source ? *source : *target;
        const auto isUnused = [](const GlobalObject* global) { return !global || global->use_empty(); };
        if (either.getName().starts_with("llvm.") || (isUnused(source) && isUnused(target)))
            return;
        const Object before = describe(source, shapes);
        const Object after = describe(target, shapes);
        Object object = &own == &modules.source ? before : after;
        // A variable is no better aligned than it says.
        const Align alignment = std::max(before.alignment, after.alignment);
        const std::uint64_t skew =
            isa<GlobalVariable>(either) && &modules.source != &modules.target && alignment < 16
                ? alignment.value()
                : 0;
        object.address =
            skew + addresses.reserve(std::max(before.size, after.size) + skew, std::max(alignment, Align(16)),
                                     shapes.layout().getPointerSizeInBits(either.getAddressSpace()));
        object.observable = isObservable(source, target);
        object.key = xxh3_64bits(either.getName());
        objects.push_back(object);
    };
    for (const GlobalObject& global : modules.source.global_objects())
        add(&global, counterpart(global, modules.target));
    for (const GlobalObject& global : modules.target.global_objects())
        if (!counterpart(global, modules.source))
            add(nullptr, &global);
    return objects;
}

} // namespace culprit::interpreter
