#include "helper/mutate/Mutators.h"

#include "helper/mutate/IrEditing.h"

#include <llvm/IR/MDBuilder.h>

namespace culprit::helper {

namespace {

/// `Owner` is a function or a call.
template <typename Owner>
void toggleAttribute(Owner& owner, unsigned index, Attribute attribute, bool present, Edits& edits) {
    Message feature = Message::verbatim(code(attribute.getAsString()));
    if (index == AttributeList::ReturnIndex)
        feature = Message::tr("%1 for the result").arg(feature);
    else if (index != AttributeList::FunctionIndex)
        feature = Message::tr("%1 for parameter %2").arg(feature, index);
    edits.toggle(owner, feature, present, [=, &owner] {
        if (!present)
            owner.addAttributeAtIndex(index, attribute);
        else
            removeAttribute(owner, index, attribute);
    });
}

template <typename Owner>
void dropAttributes(Owner& owner, Edits& edits) {
    const AttributeList attributes = owner.getAttributes();
    for (const unsigned index : attributes.indexes())
        for (const Attribute attribute : attributes.getAttributes(index))
            toggleAttribute(owner, index, attribute, true, edits);
}

template <typename Owner>
void addAttributes(Owner& owner, unsigned index, ArrayRef<Attribute::AttrKind> kinds, Edits& edits) {
    for (const Attribute::AttrKind kind : kinds)
        if (!owner.getAttributes().hasAttributeAtIndex(index, kind))
            toggleAttribute(owner, index, Attribute::get(owner.getContext(), kind), false, edits);
}

template <typename Owner>
void addValueAttributes(Owner& owner, Edits& edits) {
    // The result comes first, then the parameters, just as attributes are indexed.
    for (const auto [position, type] : enumerate(owner.getFunctionType()->subtypes())) {
        const auto index = static_cast<unsigned>(position);
        if (type->isSized())
            addAttributes(owner, index, {Attribute::NoUndef}, edits);
        if (type->isPointerTy())
            addAttributes(owner, index, {Attribute::NonNull, Attribute::NoAlias}, edits);
    }
}

void addLoadMetadata(LoadInst& load, Edits& edits) {
    LLVMContext& context = load.getContext();
    const auto add = [&](const char* name, MDNode* node) {
        if (!load.getMetadata(name))
            edits.toggle(load, code(std::string("!") + name), false,
                         [=, &load] { load.setMetadata(name, node); });
    };
    add("noundef", MDNode::get(context, {}));
    add("invariant.load", MDNode::get(context, {}));
    if (load.getType()->isPointerTy())
        add("nonnull", MDNode::get(context, {}));
    if (const auto* type = dyn_cast<IntegerType>(load.getType()))
        add("range", MDBuilder(context).createRange(APInt::getZero(type->getBitWidth()),
                                                    APInt::getSignedMinValue(type->getBitWidth())));
}

void changeLinkage(GlobalObject& global, Edits& edits) {
    if (global.isDeclaration() || global.getName() == "main")
        return;
    const auto offerLinkage = [&](GlobalValue::LinkageTypes linkage, const char* name) {
        if (global.getLinkage() != linkage)
            edits.toggle(global, Message::tr("%1 linkage").arg(code(name)), false,
                         [&global, linkage] { global.setLinkage(linkage); });
    };
    offerLinkage(GlobalValue::ExternalLinkage, "external");
    offerLinkage(GlobalValue::WeakAnyLinkage, "weak");
    // Unused and internal, it would just be deleted.
    if (!global.use_empty())
        offerLinkage(GlobalValue::InternalLinkage, "internal");
}

} // namespace

void dropAttribute(Function& function, Edits& edits) {
    dropAttributes(function, edits);
}

void addAttribute(Function& function, Edits& edits) {
    addValueAttributes(function, edits);
    addAttributes(function, AttributeList::FunctionIndex,
                  {Attribute::NoUnwind, Attribute::WillReturn, Attribute::MustProgress, Attribute::NoInline,
                   Attribute::OptimizeForSize, Attribute::NullPointerIsValid},
                  edits);
}

void toggleCallAttribute(Instruction& instruction, Edits& edits) {
    auto* call = dyn_cast<CallBase>(&instruction);
    if (!call)
        return;
    dropAttributes(*call, edits);
    addValueAttributes(*call, edits);
    if (!isa<IntrinsicInst>(call))
        addAttributes(*call, AttributeList::FunctionIndex,
                      {Attribute::NoBuiltin, Attribute::NoInline, Attribute::NoUnwind}, edits);
}

void toggleMetadata(Instruction& instruction, Edits& edits) {
    SmallVector<std::pair<unsigned, MDNode*>> attached;
    instruction.getAllMetadata(attached);
    SmallVector<StringRef> kindNames;
    if (!attached.empty())
        instruction.getContext().getMDKindNames(kindNames);
    for (const unsigned kind : make_first_range(attached))
        edits.toggle(instruction, code("!" + kindNames[kind].str()), true,
                     [&instruction, kind] { instruction.setMetadata(kind, nullptr); });
    if (auto* load = dyn_cast<LoadInst>(&instruction))
        addLoadMetadata(*load, edits);
}

void toggleDebugRecord(Instruction& instruction, Edits& edits) {
    for (DbgRecord& record : instruction.getDbgRecordRange()) {
        edits.offer([&record] {
            Message description = Message::tr("without %1").arg(code(printed(record)));
            record.eraseFromParent();
            return description;
        });
        edits.offer([&record] {
            record.clone()->insertAfter(&record);
            return Message::tr("with %1 repeated").arg(code(printed(record)));
        });
    }
}

void toggleBundle(Instruction& instruction, Edits& edits) {
    auto* call = dyn_cast<CallInst>(&instruction);
    if (!call)
        return;
    for (unsigned index = 0; index < call->getNumOperandBundles(); ++index)
        edits.replace(instruction, [call, index] {
            SmallVector<OperandBundleDef> bundles;
            call->getOperandBundlesAsDefs(bundles);
            bundles.erase(bundles.begin() + index);
            return CallInst::Create(call, bundles);
        });
    if (!call->hasOperandBundles() && !isa<IntrinsicInst>(call))
        edits.replace(instruction, [call] {
            return CallInst::Create(call, OperandBundleDef("deopt", ArrayRef<Value*>()));
        });
}

void changeFunctionLinkage(Function& function, Edits& edits) {
    changeLinkage(function, edits);
}

void changeGlobal(GlobalVariable& global, Edits& edits) {
    changeLinkage(global, edits);
    edits.toggle(global, "`constant`", global.isConstant(),
                 [&global] { global.setConstant(!global.isConstant()); });
    if (global.hasAtLeastLocalUnnamedAddr())
        edits.toggle(global, global.hasGlobalUnnamedAddr() ? "`unnamed_addr`" : "`local_unnamed_addr`", true,
                     [&global] { global.setUnnamedAddr(GlobalValue::UnnamedAddr::None); });
    for (const unsigned bytes : {1U, 64U})
        edits.toggle(global, code("align " + std::to_string(bytes)), false,
                     [&global, bytes] { global.setAlignment(Align(bytes)); });
}

void dropTarget(Module& module, Edits& edits) {
    // Without its layout a module would put its functions and allocas in other address spaces.
    const DataLayout& layout = module.getDataLayout();
    if (!layout.isDefault() && layout.getProgramAddressSpace() == 0 && layout.getAllocaAddrSpace() == 0)
        edits.offer([&module] {
            module.setDataLayout("");
            return Message::tr("without the data layout");
        });
    if (!module.getTargetTriple().empty())
        edits.offer([&module] {
            versions::setTriple(module, {});
            return Message::tr("without the target triple");
        });
}

} // namespace culprit::helper
