#include "helper/refine/UnknownConstructs.h"

namespace culprit::helper::refinement {

namespace {

// Names, so that one list serves every version of LLVM. A star stands for any ending.
constexpr StringRef modelledAttributes =
    "align allocalign allockind allocptr allocsize builtin byref byval captures dead_on_return "
    "dead_on_unwind dereferenceable dereferenceable_or_null initializes memory mustprogress noalias "
    "nobuiltin nocallback nocapture nocreateundeforpoison nofpclass nofree nonnull norecurse noreturn "
    "nosync noundef nounwind null_pointer_is_valid range readnone readonly returned speculatable sret "
    "strictfp vscale_range willreturn writable writeonly alloc-family denormal-fp-math "
    "denormal-fp-math-f32 no-infs-fp-math no-nans-fp-math no-signed-zeros-fp-math unsafe-fp-math ";

/// These guide code generation, or only hold the optimizer back.
constexpr StringRef harmlessAttributes =
    "alignstack alwaysinline cold convergent disable_sanitizer_instrumentation elementtype "
    "fn_ret_thunk_extern hot immarg inlinehint inreg jumptable minsize nest nocf_check nodivergencesource "
    "noduplicate noext noimplicitfloat noinline nomerge nonlazybind noprofile noredzone nosanitize_* "
    "optdebug optforfuzzing optnone optsize returns_twice sanitize_* shadowcallstack signext skipprofile "
    "speculative_load_hardening ssp sspreq sspstrong swiftasync swiftself uwtable zeroext "
    "alloc-variant-zeroed amdgpu-* approx-func-fp-math branch-* correctly-rounded-divide-sqrt-fp-math "
    "disable-tail-calls frame-pointer guarded-control-stack instcombine-no-verify-fixpoint "
    "less-precise-fpmad min-legal-vector-width "
    "modular-format no-builtin* no-frame-pointer-elim* no-inline-line-tables no-jump-tables "
    "no-trapping-math patchable-function* prefer-vector-width probe-stack sign-return-address* stack-p* "
    "stackrealign target-* tune-cpu uniform-work-group-size use-soft-float vector-function-abi-variant "
    "zero-call-used-regs ";

constexpr StringRef modelledMetadata =
    "alias.scope align callees dereferenceable dereferenceable_or_null fpmath invariant.group "
    "invariant.load llvm.access.group llvm.loop noalias nonnull noundef range tbaa tbaa.struct ";

constexpr StringRef harmlessMetadata =
    "DIAssignID alloc_token annotation callee_type callsite dbg func_sanitize heapallocsite irr_loop "
    "kcfi_type make.implicit memprof mmra nontemporal nosanitize pcsections prof section_prefix srcloc "
    "type unpredictable vcall_visibility ";

bool isListed(StringRef name, std::initializer_list<StringRef> lists) {
    return any_of(lists, [&](StringRef list) {
        return any_of(split(list, ' '), [&](StringRef entry) {
            return entry.consume_back("*") ? name.starts_with(entry) : name == entry;
        });
    });
}

/// The bits that hold the flags which Operation reads.
unsigned knownFlags(const Instruction& instruction) {
    if (isa<FPMathOperator>(instruction))
        return 0x7F;
    if (isa<GetElementPtrInst>(instruction))
        return 7;
    if (isa<OverflowingBinaryOperator, TruncInst>(instruction))
        return 3;
    return isa<PossiblyExactOperator, PossiblyDisjointInst, PossiblyNonNegInst, ICmpInst>(instruction) ? 1
                                                                                                       : 0;
}

class ConstructFinder {
public:
    Message read(const Function& function) {
        readGlobal(function);
        for (const Instruction& instruction : instructions(function)) {
            if (instruction.getRawSubclassOptionalData() & ~knownFlags(instruction))
                m_unknown = Message::tr("a flag of %1").arg(instruction.getOpcodeName());
            readMetadata(instruction);
            if (const auto* call = dyn_cast<CallBase>(&instruction))
                readAttributes(call->getAttributes());
            for (const llvm::Value* operand : instruction.operand_values())
                if (const auto* global = dyn_cast<GlobalObject>(operand->stripInBoundsConstantOffsets()))
                    readGlobal(*global);
        }
        return m_unknown;
    }

private:
    void readGlobal(const GlobalObject& global) {
        readMetadata(global);
        if (const auto* function = dyn_cast<Function>(&global))
            readAttributes(function->getAttributes());
    }

    void readAttributes(const AttributeList& attributes) {
        if (!m_seen.insert(attributes.getRawPointer()).second)
            return;
        for (const AttributeSet& set : attributes) {
            for (const Attribute& attribute : set) {
                const StringRef name = attribute.isStringAttribute()
                                           ? attribute.getKindAsString()
                                           : Attribute::getNameFromAttrKind(attribute.getKindAsEnum());
                if (!isListed(name, {modelledAttributes, harmlessAttributes}))
                    m_unknown = Message::tr("the attribute %1").arg(name);
            }
        }
    }

    template <typename Holder>
    void readMetadata(const Holder& holder) {
        if (m_kinds.empty())
            holder.getContext().getMDKindNames(m_kinds);
        SmallVector<std::pair<unsigned, MDNode*>> attachments;
        holder.getAllMetadata(attachments);
        for (const auto& [kind, node] : attachments)
            if (m_seen.insert(m_kinds[kind].data()).second &&
                !isListed(m_kinds[kind], {modelledMetadata, harmlessMetadata}))
                m_unknown = Message::tr("the metadata !%1").arg(m_kinds[kind]);
    }

    SmallVector<StringRef> m_kinds;
    SmallPtrSet<const void*, 16> m_seen;
    Message m_unknown;
};

} // namespace

Message unknownConstructIn(const Function& function) {
    return ConstructFinder().read(function);
}

} // namespace culprit::helper::refinement
