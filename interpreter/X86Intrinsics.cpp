#include "interpreter/X86Intrinsics.h"

namespace culprit::interpreter {

namespace {

constexpr unsigned blockBits = 128;

/// Computes the result one lane at a time. A lane is poison if any that it reads is not exact.
class X86Lane {
public:
    X86Lane(StringRef name, const Shape& result, ArrayRef<Value> arguments)
        : m_name(name), m_arguments(arguments), m_count(result.lanes.size()), m_width(result.lanes[0].width) {
    }

    Scalar at(std::size_t lane) {
        m_lane = lane;
        m_isExact = true;
        for (const auto family :
             {&X86Lane::shift, &X86Lane::permute, &X86Lane::pack, &X86Lane::multiply, &X86Lane::combineBits})
            if (const Result bits = (this->*family)())
                return m_isExact ? Scalar::of(*bits) : Scalar::poison(m_width);
        unsupported(Message::verbatim("@llvm.x86." + m_name.str()));
    }

private:
    using Result = std::optional<APInt>;

    APInt read(const Scalar& scalar) {
        m_isExact &= scalar.isExact();
        return scalar.bits;
    }
    APInt read(std::size_t argument, std::size_t lane) { return read(m_arguments[argument][lane]); }
    APInt read(std::size_t argument) { return read(argument, m_lane); }

    [[nodiscard]] bool is(std::initializer_list<StringRef> prefixes) const {
        return any_of(prefixes, [&](StringRef prefix) { return m_name.starts_with(prefix); });
    }
    /// Most instructions treat each 128 bits on their own.
    [[nodiscard]] std::size_t blockLanes() const { return blockBits / m_width; }
    [[nodiscard]] std::size_t blockStart() const { return m_lane - m_lane % blockLanes(); }

    Result shift() {
        if (!is({"psll", "psrl", "psra"}))
            return std::nullopt;
        const char form = m_name[4];
        const APInt count = form == 'v'   ? read(1)
                            : form == 'i' ? read(1, 0)
                                          : read(regroup(m_arguments[1], 2, 64, false).front());
        const auto amount = static_cast<unsigned>(count.getLimitedValue(m_width));
        return is({"psll"})   ? read(0).shl(amount)
               : is({"psrl"}) ? read(0).lshr(amount)
                              : read(0).ashr(amount);
    }

    Result permute() {
        if (is({"blendv", "pblendvb"}))
            return read(read(2).isNegative() ? 1 : 0);
        if (!is({"pshuf.b", "vpermilvar", "permvar", "permd", "permps", "vpermi2var"}))
            return std::nullopt;
        const std::uint64_t index = read(1).getZExtValue();
        if (is({"pshuf.b"}) && read(1).isNegative())
            return APInt::getZero(m_width);
        if (is({"pshuf.b", "vpermilvar"}))
            return read(0, blockStart() + (is({"vpermilvar.pd"}) ? index / 2 : index) % blockLanes());
        return read(is({"vpermi2var"}) && (index & m_count) != 0 ? 2 : 0, index % m_count);
    }

    Result pack() {
        if (!is({"packss", "packus"}))
            return std::nullopt;
        const std::size_t half = blockLanes() / 2;
        const APInt wide = read(m_lane % blockLanes() / half, blockStart() / 2 + m_lane % half);
        if (is({"packss"}))
            return wide.truncSSat(m_width);
        return wide.isNegative() ? APInt::getZero(m_width) : wide.truncUSat(m_width);
    }

    Result multiply() {
        constexpr unsigned wide = 32;
        const auto product = [&](std::size_t lane) {
            const APInt left = read(0, lane);
            const APInt right = read(1, lane);
            return (is({"pmulhu", "pmadd.ub"}) ? left.zext(wide) : left.sext(wide)) *
                   (is({"pmulhu"}) ? right.zext(wide) : right.sext(wide));
        };
        if (is({"pmulh.w", "pmulhu.w"}))
            return product(m_lane).extractBits(m_width, m_width);
        if (is({"pmul.hr.sw"}))
            return (product(m_lane).lshr(m_width - 2) + 1).extractBits(m_width, 1);
        if (is({"pmadd.wd", "pmaddw.d", "pmadd.ub.sw"}))
            return (product(2 * m_lane) + product(2 * m_lane + 1)).truncSSat(m_width);
        return std::nullopt;
    }

    Result combineBits() {
        APInt bits(m_width, 0);
        if (is({"movmsk", "pmovmskb"})) {
            for (unsigned lane = 0; lane < m_arguments[0].size(); ++lane)
                bits.setBitVal(lane, read(0, lane).isNegative());
            return bits;
        }
        if (!is({"pternlog"}))
            return std::nullopt;
        const APInt table = read(3, 0);
        const auto term = [&](std::size_t argument, bool isSet) {
            return isSet ? read(argument) : ~read(argument);
        };
        for (unsigned row = 0; row < 8; ++row)
            if (table[row])
                bits |= term(0, row & 4) & term(1, row & 2) & term(2, row & 1);
        return bits;
    }

    StringRef m_name;
    ArrayRef<Value> m_arguments;
    std::size_t m_count;
    unsigned m_width;
    std::size_t m_lane = 0;
    bool m_isExact = true;
};

} // namespace

Value x86Intrinsic(StringRef name, const Shape& result, std::vector<Value> arguments, Choices& choices) {
    if (!name.consume_front("llvm.x86.") || result.lanes.empty())
        unsupported(Message::verbatim("@" + name.str()));
    for (Value& argument : arguments)
        argument = choices.settled(std::move(argument));
    // The name goes on with the extension that has the instruction.
    X86Lane lanes(name.split('.').second, result, arguments);
    return result.generate([&](std::size_t lane) { return lanes.at(lane); });
}

} // namespace culprit::interpreter
