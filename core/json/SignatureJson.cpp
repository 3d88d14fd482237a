#include "core/json/SignatureJson.h"

#include "core/support/EnumNames.h"

#include <QJsonObject>
#include <QRegularExpression>

namespace culprit {
namespace {

using Cause = Signature::Cause;

Signature withStage(Signature signature) {
    static const QStringList stages{"the front end", "the optimizer", "the back end"};
    signature.stage = enumNamed<Stage>(stages, signature.place);
    if (signature.stage)
        signature.place.clear();
    return signature;
}

/// The wording is that of the saved files, and must not follow `describe`.
Signature fromSavedSentence(const QString& sentence, const std::vector<SourcePlace>& stack) {
    QStringList places{"the (?:front end|optimizer|back end)", R"(\S*::\S+)"};
    for (const SourcePlace& frame : stack)
        places += QRegularExpression::escape(frame.function);
    const QString inRecursion = " in (?<recursion>a recursion through )?";
    const QString anywhere = "(?:" + inRecursion + "(?<place>.+))?";
    const QString inFrame =
        "(?:" + inRecursion + "(?<place>(?(<recursion>).+|(?:" + places.join('|') + "))))?";
    const std::vector<std::pair<Cause, QString>> forms{
        {Cause::Assertion, "Assertion `(?<detail>.*)` failed" + anywhere},
        {Cause::Unreachable, "Unreachable code reached: (?<detail>.*?)" + inFrame},
        {Cause::FatalError, "Fatal error: (?<detail>.*?)" + inFrame},
        {Cause::ExitStatus, R"(Exit status (?<detail>-?\d+))" + anywhere},
        {Cause::Signal, R"((?<detail>SIG\w*))" + anywhere},
        {Cause::InvalidIr, "Invalid IR after (?<place>.+?): (?<detail>.*)"},
        {Cause::WrongCode, "Wrong code from (?<place>the back end)"},
        {Cause::WrongCode,
         R"(Wrong code(?: \(or a change that (?<detail>.+) allows by design\))?(?: after (?<place>.+))?)"},
        {Cause::Hang, "(?<place>.+) does not finish"},
        {Cause::Memory, "(?<place>.+) runs out of memory"}};
    for (const auto& [cause, form] : forms)
        if (const auto match = QRegularExpression(QRegularExpression::anchoredPattern(form)).match(sentence);
            match.hasMatch())
            return withStage(
                {cause, match.captured("detail"), match.captured("place"), match.hasCaptured(u"recursion")});
    return {.detail = sentence};
}

} // namespace

QJsonValue toJson(const Signature& signature, JsonForm form) {
    if (form == JsonForm::Printed)
        return describe(signature).english();
    QJsonObject json{{"cause", nameIn(causeNames, signature.cause)},
                     {"detail", signature.detail},
                     {"place", signature.place}};
    if (signature.isRecursion)
        json["recursion"] = true;
    if (signature.stage)
        json["stage"] = toString(*signature.stage);
    return json;
}

Signature signatureFromJson(const QJsonValue& json, const std::vector<SourcePlace>& stack) {
    if (json.isString())
        return fromSavedSentence(json.toString(), stack);
    return {enumNamed<Cause>(causeNames, json["cause"].toString()).value_or(Cause::Signal),
            json["detail"].toString(), json["place"].toString(), json["recursion"].toBool(),
            enumNamed<Stage>(stageNames, json["stage"].toString())};
}

} // namespace culprit
