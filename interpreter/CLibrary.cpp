#include "interpreter/CLibrary.h"

#include <llvm/Support/Format.h>

namespace culprit::interpreter {

namespace {

void requireApart(const Scalar& to, std::uint64_t toSize, const Scalar& from, std::uint64_t fromSize) {
    if (to.width() == from.width() &&
        ((from.bits - to.bits).ult(toSize) || (to.bits - from.bits).ult(fromSize)))
        undefined(Message::tr("a string is copied onto itself"));
}

std::string formattedByHost(const std::string& specification, auto argument) {
    return printed(llvm::format(specification.c_str(), argument));
}

} // namespace

void CLibrary::begin(ArrayRef<Value> arguments, const Shape& result, bool mayBeNull) {
    m_arguments = arguments;
    m_resultWidth = result.lanes.empty() ? 1 : result.lanes[0].width;
    m_mayBeNull = mayBeNull;
}

Value CLibrary::call(StringRef name, ArrayRef<Value> arguments, const Shape& result, bool mayBeNull) {
    begin(arguments, result, mayBeNull);
    for (const auto family : {&CLibrary::block, &CLibrary::print, &CLibrary::allocation, &CLibrary::search,
                              &CLibrary::string, &CLibrary::arithmetic})
        if (const Result scalar = (this->*family)(name))
            return Value(result.lanes.size(), *scalar);
    unsupported(Message::tr("the library function @%1").arg(name));
}

const Scalar& CLibrary::argument(std::size_t index) const {
    if (index >= m_arguments.size() || m_arguments[index].size() != 1)
        undefined(Message::tr("a library function lacks an argument"));
    return m_arguments[index].front();
}

std::uint64_t CLibrary::number(std::size_t index) const {
    return exactBits(argument(index), Message::tr("an argument of a library function")).getLimitedValue();
}

std::uint8_t CLibrary::character(const Scalar& pointer, std::uint64_t offset) {
    const Byte byte = m_memory.read(advanced(pointer, offset), 1).front();
    return static_cast<std::uint8_t>(
        exactBits(byte.scalar(), Message::tr("a byte that a library function reads")).getZExtValue());
}

std::string CLibrary::text(const Scalar& pointer, std::uint64_t limit) {
    std::string characters;
    while (characters.size() < limit) {
        const std::uint8_t next = character(pointer, characters.size());
        if (next == 0)
            break;
        characters += static_cast<char>(next);
    }
    return characters;
}

void CLibrary::writeText(const Scalar& pointer, StringRef characters) {
    m_memory.write(pointer, to_vector(map_range(characters.bytes(), Byte::of)));
}

CLibrary::Result CLibrary::block(StringRef name) {
    if (is_contained({"memcpy", "memcpy.inline", "memmove", "mempcpy"}, name)) {
        m_memory.copy(argument(0), argument(1), number(2), name == "memmove");
        return advanced(argument(0), name == "mempcpy" ? number(2) : 0);
    }
    if (is_contained({"memset", "memset.inline"}, name)) {
        Byte byte;
        encode(argument(1), false, byte);
        m_memory.fill(argument(0), number(2), byte);
        return argument(0);
    }
    if (name == "memset_pattern16") {
        constexpr std::uint64_t period = 16;
        for (std::uint64_t done = 0; done < number(2); done += period)
            m_memory.copy(advanced(argument(0), done), argument(1), std::min(period, number(2) - done), true);
        return Scalar();
    }
    if (!is_contained({"memcmp", "bcmp"}, name))
        return std::nullopt;
    // All of both ranges must be readable, whatever they hold.
    Bytes bytes = m_memory.read(argument(0), number(2));
    bytes.append(m_memory.read(argument(1), number(2)));
    if (m_choices.isTarget() && any_of(bytes, [](const Byte& byte) { return !byte.scalar().isExact(); }))
        unclear();
    const Scalar order = compare(number(2), false);
    // `bcmp` only tells whether they differ.
    const bool flips = name == "bcmp" && !order.bits.isZero() &&
                       (m_choices.answersAsTarget() ? m_choices.pickOfTarget(2) : m_choices.pick(2)) == 1;
    return flips ? withSignOf(order.bits.isNegative() ? 1 : -1) : order;
}

Scalar CLibrary::withSignOf(int difference) {
    if (m_choices.answersAsTarget())
        return Scalar::of(m_resultWidth, difference < 0 ? -1 : 1);
    // After the usual answer, a source tries all others, grouped by their highest set bit.
    const unsigned choice = m_choices.pick(difference < 0 ? 2 : m_resultWidth);
    if (choice == 0)
        return Scalar::of(m_resultWidth, difference);
    const unsigned highest = (difference < 0 ? m_resultWidth : choice) - 1;
    return Scalar::partly(APInt::getOneBitSet(m_resultWidth, highest),
                          APInt::getLowBitsSet(m_resultWidth, highest), State::Defined);
}

Scalar CLibrary::compare(std::uint64_t limit, bool stopsAtZero) {
    for (std::uint64_t offset = 0; offset < limit; ++offset) {
        const int left = character(argument(0), offset);
        const int difference = left - character(argument(1), offset);
        if (difference != 0)
            return withSignOf(difference);
        if (stopsAtZero && left == 0)
            break;
    }
    return Scalar::of(m_resultWidth, 0);
}

CLibrary::Result CLibrary::search(StringRef name) {
    const auto found = [&](std::size_t position) {
        return position == std::string::npos ? Scalar::of(m_resultWidth, 0) : advanced(argument(0), position);
    };
    if (name == "strchr" || name == "strrchr") {
        const std::string haystack = text(argument(0)) + '\0';
        const auto needle = static_cast<char>(number(1));
        return found(name == "strchr" ? haystack.find(needle) : haystack.rfind(needle));
    }
    if (name == "memchr" || name == "memrchr") {
        const auto needle = static_cast<std::uint8_t>(number(1));
        if (name == "memrchr")
            m_memory.read(argument(0), number(2));
        for (std::uint64_t count = 0; count < number(2); ++count) {
            const std::uint64_t offset = name == "memchr" ? count : number(2) - 1 - count;
            if (character(argument(0), offset) == needle)
                return found(offset);
        }
        return found(std::string::npos);
    }
    if (!is_contained({"strstr", "strpbrk", "strspn", "strcspn"}, name))
        return std::nullopt;
    const std::string haystack = text(argument(0));
    const std::string needle = text(argument(1));
    if (name == "strstr" || name == "strpbrk")
        return found(name == "strstr" ? haystack.find(needle) : haystack.find_first_of(needle));
    const std::size_t end =
        name == "strspn" ? haystack.find_first_not_of(needle) : haystack.find_first_of(needle);
    return Scalar::of(m_resultWidth, std::min(end, haystack.size()));
}

CLibrary::Result CLibrary::string(StringRef name) {
    if (name == "strlen" || name == "strnlen")
        return Scalar::of(m_resultWidth, text(argument(0), name == "strlen" ? UINT64_MAX : number(1)).size());
    if (name == "strcmp" || name == "strncmp")
        return compare(name == "strcmp" ? UINT64_MAX : number(2), true);
    if (!is_contained({"strcpy", "stpcpy", "strncpy", "stpncpy", "strcat", "strncat"}, name))
        return std::nullopt;
    const bool isLimited = name[3] == 'n';
    const std::string copied = text(argument(1), isLimited ? number(2) : UINT64_MAX);
    const Scalar start = advanced(argument(0), name.ends_with("cat") ? text(argument(0)).size() : 0);
    const std::uint64_t zeros = isLimited && name.ends_with("cpy") ? number(2) - copied.size() : 1;
    if (!m_choices.isTarget())
        requireApart(start, copied.size() + zeros, argument(1), copied.size() + 1);
    writeText(start, copied);
    m_memory.fill(advanced(start, copied.size()), zeros, Byte::of(0));
    return advanced(argument(0), name.starts_with("stp") ? copied.size() : 0);
}

CLibrary::Result CLibrary::arithmetic(StringRef name) {
    if (is_contained({"abs", "labs", "llabs"}, name))
        return integerLane({.intrinsic = Intrinsic::abs, .resultWidth = m_resultWidth},
                           {argument(0), Scalar::boolean(true)});
    if (is_contained({"ffs", "ffsl", "ffsll"}, name))
        return Scalar::of(m_resultWidth, number(0) == 0 ? 0 : countr_zero(number(0)) + 1);
    if (name == "isdigit" || name == "isascii")
        return Scalar::of(m_resultWidth, name == "isdigit" ? number(0) - '0' < 10 : number(0) < 128);
    if (name == "toascii")
        return Scalar::of(m_resultWidth, number(0) % 128);
    return std::nullopt;
}

CLibrary::Result CLibrary::print(StringRef name) {
    if (name == "putchar") {
        m_output += static_cast<char>(number(0));
        return Scalar::of(m_resultWidth, number(0) % 256);
    }
    if (!is_contained({"printf", "puts", "sprintf", "snprintf"}, name))
        return std::nullopt;
    const std::string printed = name == "puts" ? text(argument(0)) + '\n'
                                               : format(name == "printf"    ? 0
                                                        : name == "sprintf" ? 1
                                                                            : 2);
    if (name.starts_with("s") && !m_choices.isTarget())
        for (std::size_t index = 1; index < m_arguments.size(); ++index)
            if (argument(index).origin.object == argument(0).origin.object)
                requireApart(argument(0), printed.size() + 1, argument(index),
                             text(argument(index)).size() + 1);
    if (name == "printf" || name == "puts")
        m_output += printed;
    else if (name == "sprintf")
        writeText(argument(0), printed + '\0');
    else if (number(1) > 0)
        writeText(argument(0), printed.substr(0, number(1) - 1) + '\0');
    return Scalar::of(m_resultWidth, printed.size());
}

std::string CLibrary::format(std::size_t formatIndex) {
    const std::string pattern = text(argument(formatIndex));
    std::size_t next = formatIndex + 1;
    std::string result;
    StringRef rest = pattern;
    const auto take = [&](StringRef allowed) {
        const StringRef taken = rest.take_front(rest.find_first_not_of(allowed));
        rest = rest.drop_front(taken.size());
        return taken;
    };
    while (!rest.empty()) {
        if (rest.consume_front("%%")) {
            result += '%';
        } else if (rest.consume_front("%")) {
            const StringRef flags = take("-+ #0");
            const StringRef size = take("0123456789.");
            const StringRef length = take("hljztL");
            constexpr std::size_t maxDigits = 3;
            if (rest.empty() || size.split('.').first.size() > maxDigits ||
                size.split('.').second.size() > maxDigits)
                unsupported(Message::tr("a malformed or huge printf format"));
            result += formatOne(("%" + flags + size).str(), length, rest.front(), next++);
            rest = rest.drop_front();
        } else {
            result += rest.front();
            rest = rest.drop_front();
        }
    }
    return result;
}

std::string CLibrary::formatOne(std::string specification, StringRef length, char conversion,
                                std::size_t index) {
    if (conversion == 's' && length.empty()) {
        std::uint64_t limit = UINT64_MAX;
        to_integer(StringRef(specification).split('.').second, limit, 10);
        return formattedByHost(specification + 's', text(argument(index), limit).c_str());
    }
    if (!StringRef("diuoxXcfFeEgGaA").contains(conversion))
        unsupported(Message::tr("the printf conversion %1").arg(std::string{'%', conversion}));
    const APInt& bits = exactBits(argument(index), Message::tr("a printed value"));
    if (StringRef("fFeEgGaA").contains(conversion)) {
        if (length == "L" && bits.getBitWidth() == 80) {
            char exact[64];
            APFloat(APFloat::x87DoubleExtended(), bits)
                .convertToHexString(exact, 0, false, APFloat::rmNearestTiesToEven);
            return formattedByHost(specification + 'L' + conversion, std::strtold(exact, nullptr));
        }
        if (length == "L")
            unsupported(Message::tr("a printed long double of this target"));
        if (bits.getBitWidth() != 64)
            undefined(Message::tr("a printed value does not have its format's type"));
        return formattedByHost(specification + conversion, bits.bitsToDouble());
    }
    if (conversion == 'c')
        return formattedByHost(specification + 'c', static_cast<int>(bits.zextOrTrunc(8).getZExtValue()));
    const bool isLong = !length.empty() && length.front() != 'h';
    if (isLong && bits.getBitWidth() < argument(0).width())
        undefined(Message::tr("a printed value does not have its format's type"));
    const APInt value = bits.zextOrTrunc(isLong ? std::min(bits.getBitWidth(), 64U)
                                                : 32U >> std::min<std::size_t>(length.size(), 2));
    specification += std::string("ll") + conversion;
    return formattedByHost(specification, conversion == 'd' || conversion == 'i' ? value.getSExtValue()
                                                                                 : value.getZExtValue());
}

} // namespace culprit::interpreter
