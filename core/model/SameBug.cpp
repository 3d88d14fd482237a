#include "core/model/SameBug.h"

#include "core/support/EnumNames.h"

#include <QRegularExpression>

namespace culprit {
namespace {

bool mayBeFaultSite(const SourcePlace& frame, FailureKind kind) {
    // These make whatever edit they are told to.
    static const QRegularExpression editor(
        "/(BasicBlockUtils|CloneFunction|ScalarEvolutionExpander|SSAUpdater|ValueMapper)\\.cpp$");
    // Headers hold small helpers that many transforms share. A frame without a line is a guess from a
    // library's exports.
    return frame.line > 0 && !frame.path.endsWith(".h") && !isInfrastructure(frame.path) &&
           (kind == FailureKind::Crash || !frame.path.contains(editor));
}

} // namespace

bool isSameFailure(const Failure& left, const Failure& right) {
    // A loop that allocates meets whichever limit comes first.
    if (isExhaustion(left.kind) && isExhaustion(right.kind))
        return left.pass == right.pass;
    return left.kind == right.kind && left.stage == right.stage &&
           (left.kind == FailureKind::WrongCode || left.signature == right.signature);
}

QString bugKey(const Failure& failure) {
    const QString prefix = failure.unconfirmed                 ? "unconfirmed: "
                           : failure.stage == Stage::Optimizer ? ""
                                                               : toString(failure.stage) + ": ";
    const auto site = std::ranges::find_if(
        failure.stack, [&](const SourcePlace& frame) { return mayBeFaultSite(frame, failure.kind); });
    // Where a runaway recursion ends is chance.
    if (site != failure.stack.end() && !failure.signature.isRecursion)
        return prefix + site->function + " in " + site->path.section('/', -1) +
               crashSuffix(failure.kind, failure.signature);
    // The other kinds' signatures fit many bugs of one pass, or of a whole stage.
    return failure.kind == FailureKind::Crash ? prefix + signatureKey(failure.signature) : QString();
}

QString crashSuffix(FailureKind kind, const Signature& signature) {
    return kind == FailureKind::Crash ? ": " + signature.detail : QString();
}

QString signatureKey(const Signature& signature) {
    QStringList parts{nameIn(causeNames, signature.cause), signature.detail, signature.place};
    parts.removeAll(QString());
    return parts.join(", ");
}

} // namespace culprit
