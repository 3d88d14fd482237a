#include "interpreter/AliasClaims.h"

namespace culprit::interpreter {

namespace {

const MDNode* claim(const Instruction* instruction, unsigned kind) {
    return instruction ? instruction->getMetadata(kind) : nullptr;
}

bool excludes(const Instruction* first, const Instruction* second) {
    if (claim(first, LLVMContext::MD_invariant_load) || claim(first, LLVMContext::MD_invariant_group))
        return true;
    const MDNode* excluded = claim(first, LLVMContext::MD_noalias);
    const MDNode* scopes = claim(second, LLVMContext::MD_alias_scope);
    if (excluded && scopes && any_of(scopes->operands(), [&](const MDOperand& scope) {
            return is_contained(excluded->operands(), scope.get());
        }))
        return true;
    const MDNode* type = claim(first, LLVMContext::MD_tbaa);
    constexpr unsigned immutableFlag = 3;
    if (type && type->getNumOperands() == immutableFlag + 1 &&
        !mdconst::extract<Constant>(type->getOperand(immutableFlag))->isNullValue())
        return true;
    return first != second && claim(first, LLVMContext::MD_access_group) &&
           claim(second, LLVMContext::MD_access_group);
}

} // namespace

void AliasClaims::check(const Instruction* instruction, const Access& access) {
    const Reach latest{instruction, access.writes, access.offset, access.offset + access.size};
    std::vector<Reach>& reaches = m_reaches[access.object];
    bool known = false;
    for (Reach& reach : reaches) {
        if ((reach.writes || latest.writes) && reach.begin < latest.end && latest.begin < reach.end &&
            (excludes(reach.instruction, instruction) || excludes(instruction, reach.instruction)))
            undefined(Message::tr("two accesses overlap although their metadata may say that they do not"));
        if (reach.instruction == instruction && reach.writes == latest.writes) {
            reach.begin = std::min(reach.begin, latest.begin);
            reach.end = std::max(reach.end, latest.end);
            known = true;
        }
    }
    if (!known)
        reaches.push_back(latest);
}

} // namespace culprit::interpreter
