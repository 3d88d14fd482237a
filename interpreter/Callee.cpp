#include "interpreter/Callee.h"

#include "interpreter/Describe.h"

#include <llvm/IR/InlineAsm.h>
#include <llvm/Support/xxhash.h>

namespace culprit::interpreter {
namespace {

/// Only hashed, never shown. Other text would give other draws, so that saved hints would no longer work.
std::string seedText(const llvm::Value* value) {
    if (!value)
        return "a pointer";
    if (const auto* assembly = dyn_cast<InlineAsm>(value))
        return "inline assembly \"" + std::string(assembly->getAsmString()) + "\", \"" +
               std::string(assembly->getConstraintString()) + '"';
    if (const auto* access = dyn_cast<Instruction>(value))
        return access->getOpcodeName();
    return nameOf(*value);
}

} // namespace

Callee::Callee(const llvm::Value* value) : m_value(value), m_id(xxh3_64bits(seedText(value))) {}

Message Callee::name() const {
    if (!m_value)
        return Message::tr("a pointer");
    if (const auto* assembly = dyn_cast<InlineAsm>(m_value))
        return Message::tr("inline assembly \"%1\", \"%2\"")
            .arg(assembly->getAsmString(), assembly->getConstraintString());
    if (const auto* access = dyn_cast<Instruction>(m_value))
        return Message::verbatim(std::string("volatile ") + access->getOpcodeName());
    return Message::verbatim(nameOf(*m_value));
}

} // namespace culprit::interpreter
