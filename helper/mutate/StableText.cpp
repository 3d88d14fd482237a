#include "helper/mutate/StableText.h"

namespace culprit::helper {

namespace {

constexpr StringLiteral pin = "_-.pin.-_";

} // namespace

void pinNumbers(Module& module) {
    for (Function& function : module) {
        if (function.isDeclaration())
            continue;
        unsigned number = 0;
        const auto pinNumber = [&](Value& value) {
            if (!value.hasName() && !value.getType()->isVoidTy())
                value.setName(pin + Twine(number++));
        };
        for_each(function.args(), pinNumber);
        for (BasicBlock& block : function) {
            pinNumber(block);
            for_each(block, pinNumber);
        }
    }
}

void unpinNumber(Value& value) {
    if (StringRef name = value.getName(); name.consume_front(pin))
        value.setName("v" + name.str());
}

std::string withNumbers(StringRef text) {
    SmallVector<StringRef> pieces;
    text.split(pieces, pin);
    // An unnamed entry block has no label.
    for (std::size_t index = 1; index < pieces.size(); ++index)
        if (pieces[index - 1].ends_with("{\n"))
            pieces[index] = pieces[index].split('\n').second;
    return join(pieces, "");
}

} // namespace culprit::helper
