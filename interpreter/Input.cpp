#include "interpreter/Input.h"

namespace culprit::interpreter {

APInt InputScalar::adapted(unsigned width, const fltSemantics* newFormat) const {
    if (format == newFormat && width == bits.getBitWidth())
        return bits;
    if (newFormat) {
        APFloat number = format ? APFloat(*format, bits) : APFloat(bits.signedRoundToDouble());
        if (number.isDenormal())
            return APFloat::getSmallest(*newFormat, number.isNegative()).bitcastToAPInt();
        if (number.isLargest())
            return APFloat::getLargest(*newFormat, number.isNegative()).bitcastToAPInt();
        return inFormat(number, *newFormat).bitcastToAPInt();
    }
    if (bits.getBitWidth() == 1)
        return bits.zext(width);
    const APInt fromLowest = bits - APInt::getSignedMinValue(bits.getBitWidth());
    if (bits.getBitWidth() > 4 && fromLowest.isSignedIntN(3))
        return APInt::getSignedMinValue(width) + fromLowest.sextOrTrunc(width);
    return bits.sextOrTrunc(width);
}

// Numbers travel as text, because a JSON client may keep only 53 bits.
json::Value toJSON(const InputScalar& scalar) {
    return json::Object{
        {"key", std::to_string(scalar.key)},
        {"width", scalar.bits.getBitWidth()},
        {"bits", llvm::toString(scalar.bits, 10, false)},
        {"format", scalar.format ? static_cast<int>(APFloat::SemanticsToEnum(*scalar.format)) : -1},
        {"pointer", scalar.isPointer},
        {"poison", scalar.poison},
        {"undef", scalar.undef}};
}

json::Value toJSON(const Input& input) {
    return json::Object{
        {"seed", std::to_string(input.seed)}, {"values", input.scalars}, {"undef", input.allowsUndef}};
}

bool fromJSON(const json::Value& json, InputScalar& scalar, json::Path path) {
    json::ObjectMapper mapper(json, path);
    std::string key, bits;
    int width = 0;
    int format = 0;
    if (!mapper || !mapper.map("key", key) || !mapper.map("width", width) || !mapper.map("bits", bits) ||
        !mapper.map("format", format) || !mapper.map("pointer", scalar.isPointer) ||
        !mapper.map("poison", scalar.poison) || !mapper.mapOptional("undef", scalar.undef) ||
        !to_integer(key, scalar.key) || StringRef(bits).getAsInteger(10, scalar.bits) || width < 1 ||
        width > 1 << 16 || format > APFloat::S_MaxSemantics)
        return false;
    scalar.bits = scalar.bits.zextOrTrunc(width);
    scalar.format = format < 0 ? nullptr : &APFloat::EnumToSemantics(static_cast<APFloat::Semantics>(format));
    return !scalar.format || APFloat::getSizeInBits(*scalar.format) == scalar.bits.getBitWidth();
}

bool fromJSON(const json::Value& json, Input& input, json::Path path) {
    json::ObjectMapper mapper(json, path);
    std::string seed;
    return mapper && mapper.map("seed", seed) && mapper.map("values", input.scalars) &&
           mapper.mapOptional("undef", input.allowsUndef) && to_integer(seed, input.seed);
}

} // namespace culprit::interpreter
