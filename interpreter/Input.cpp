#include "interpreter/Input.h"

#include <llvm/ADT/StringExtras.h>

namespace culprit::helper::refinement {

using llvm::APFloat;
using llvm::APInt;

APInt Gene::adapted(unsigned width, const llvm::fltSemantics* newFormat) const {
    if (format == newFormat && width == bits.getBitWidth())
        return bits;
    bool inexact = false;
    if (newFormat) {
        APFloat number = format ? APFloat(*format, bits) : APFloat(bits.signedRoundToDouble());
        if (number.isDenormal())
            return APFloat::getSmallest(*newFormat, number.isNegative()).bitcastToAPInt();
        if (number.isLargest())
            return APFloat::getLargest(*newFormat, number.isNegative()).bitcastToAPInt();
        number.convert(*newFormat, APFloat::rmNearestTiesToEven, &inexact);
        return number.bitcastToAPInt();
    }
    if (bits.getBitWidth() == 1)
        return bits.zext(width);
    const APInt fromLowest = bits - APInt::getSignedMinValue(bits.getBitWidth());
    if (bits.getBitWidth() > 4 && fromLowest.isSignedIntN(3))
        return APInt::getSignedMinValue(width) + fromLowest.sextOrTrunc(width);
    return bits.sextOrTrunc(width);
}

// Numbers travel as text, because a JSON client may keep only 53 bits.
llvm::json::Value toJSON(const Gene& gene) {
    return llvm::json::Object{
        {"key", std::to_string(gene.key)},
        {"width", gene.bits.getBitWidth()},
        {"bits", llvm::toString(gene.bits, 10, false)},
        {"format", gene.format ? static_cast<int>(APFloat::SemanticsToEnum(*gene.format)) : -1},
        {"pointer", gene.isPointer},
        {"poison", gene.poison},
        {"undef", gene.undef}};
}

llvm::json::Value toJSON(const Input& input) {
    return llvm::json::Object{
        {"seed", std::to_string(input.seed)}, {"values", input.genes}, {"undef", input.allowsUndef}};
}

bool fromJSON(const llvm::json::Value& json, Gene& gene, llvm::json::Path path) {
    llvm::json::ObjectMapper mapper(json, path);
    std::string key, bits;
    int width = 0;
    int format = 0;
    if (!mapper || !mapper.map("key", key) || !mapper.map("width", width) || !mapper.map("bits", bits) ||
        !mapper.map("format", format) || !mapper.map("pointer", gene.isPointer) ||
        !mapper.map("poison", gene.poison) || !mapper.mapOptional("undef", gene.undef) ||
        !llvm::to_integer(key, gene.key) || llvm::StringRef(bits).getAsInteger(10, gene.bits) || width < 1 ||
        width > 1 << 16 || format > APFloat::S_MaxSemantics)
        return false;
    gene.bits = gene.bits.zextOrTrunc(width);
    gene.format = format < 0 ? nullptr : &APFloat::EnumToSemantics(static_cast<APFloat::Semantics>(format));
    return !gene.format || APFloat::getSizeInBits(*gene.format) == gene.bits.getBitWidth();
}

bool fromJSON(const llvm::json::Value& json, Input& input, llvm::json::Path path) {
    llvm::json::ObjectMapper mapper(json, path);
    std::string seed;
    return mapper && mapper.map("seed", seed) && mapper.map("values", input.genes) &&
           mapper.mapOptional("undef", input.allowsUndef) && llvm::to_integer(seed, input.seed);
}

} // namespace culprit::helper::refinement
