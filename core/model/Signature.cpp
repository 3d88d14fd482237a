#include "core/model/Signature.h"

#include "core/support/EnumNames.h"

namespace culprit {
namespace {

Message describeCrash(const Signature& signature) {
    switch (signature.cause) {
    case Signature::Cause::ExitStatus:
        return Message::tr("Exit status %1").arg(signature.detail);
    case Signature::Cause::Assertion:
        return Message::tr("Assertion `%1` failed").arg(signature.detail);
    case Signature::Cause::Unreachable:
        return Message::tr("Unreachable code reached: %1").arg(signature.detail);
    case Signature::Cause::FatalError:
        return Message::tr("Fatal error: %1").arg(signature.detail);
    default:
        return Message::verbatim(signature.detail);
    }
}

Message describeWrongCode(const Signature& signature) {
    if (signature.stage == Stage::BackEnd)
        return Message::tr("Wrong code from the back end");
    const Message what =
        signature.detail.isEmpty()
            ? Message::tr("Wrong code")
            : Message::tr("Wrong code (or a change that %1 allows by design)").arg(signature.detail);
    return signature.place.isEmpty() ? what : Message::tr("%1 after %2").arg(what, signature.place);
}

} // namespace

QString toString(Stage stage) {
    return nameIn(stageNames, stage);
}

Message describe(Stage stage) {
    return stage == Stage::FrontEnd  ? Message::tr("the front end")
           : stage == Stage::BackEnd ? Message::tr("the back end")
                                     : Message::tr("the optimizer");
}

Message describe(const Signature& signature) {
    const Message place = signature.stage ? describe(*signature.stage) : Message::verbatim(signature.place);
    switch (signature.cause) {
    case Signature::Cause::InvalidIr:
        return Message::tr("Invalid IR after %1: %2").arg(place, signature.detail);
    case Signature::Cause::Hang:
        return Message::tr("%1 does not finish").arg(place);
    case Signature::Cause::Memory:
        return Message::tr("%1 runs out of memory").arg(place);
    case Signature::Cause::WrongCode:
        return describeWrongCode(signature);
    default:
        if (place.isEmpty())
            return describeCrash(signature);
        return (signature.isRecursion ? Message::tr("%1 in a recursion through %2") : Message::tr("%1 in %2"))
            .arg(describeCrash(signature), place);
    }
}

} // namespace culprit
