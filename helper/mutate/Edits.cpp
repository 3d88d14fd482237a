#include "helper/mutate/Edits.h"

#include "helper/mutate/StableText.h"

namespace culprit::helper {

std::string code(StringRef text) {
    // A switch or an invoke takes several lines.
    SmallVector<StringRef> lines;
    text.split(lines, '\n');
    for (StringRef& line : lines)
        line = line.trim();
    return '`' + withNumbers(join(lines, " ")) + '`';
}

std::string code(const Instruction& instruction) {
    return code(printed(instruction));
}

std::string nameOf(const Value& value) {
    return code(operandText(value));
}

Message Edits::insteadOf(const Instruction& instruction, const std::string& before) {
    return Message::tr("with %1 instead of %2").arg(code(instruction), before);
}

Message Edits::substitute(Instruction& old, Instruction& replacement) {
    const std::string before = code(old);
    replacement.insertBefore(&old);
    replacement.takeName(&old);
    replacement.copyIRFlags(&old);
    replacement.copyMetadata(old);
    old.replaceAllUsesWith(&replacement);
    old.eraseFromParent();
    return insteadOf(replacement, before);
}

Message Edits::toggled(const Value& owner, const Message& feature, bool present) {
    const auto* instruction = dyn_cast<Instruction>(&owner);
    return (present ? Message::tr("without %1 on %2") : Message::tr("with %1 on %2"))
        .arg(feature, instruction ? code(*instruction) : nameOf(owner));
}

} // namespace culprit::helper
