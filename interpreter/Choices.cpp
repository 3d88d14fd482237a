#include "interpreter/Choices.h"

namespace culprit::interpreter {

void Choices::guess(Message construct) {
    if (m_role == Role::WholeProgram)
        unsupported(std::move(construct));
    m_guessed = std::move(construct);
}

unsigned Choices::pick(unsigned count) {
    const std::size_t position = m_made++;
    if (m_role != Role::Source)
        return isTarget() ? pickOfTarget(count) : 0;
    if (position == m_path.size())
        m_path.push_back({0, count});
    return m_path[position].taken;
}

RoundingMode Choices::dynamicRounding() {
    using enum RoundingMode;
    constexpr RoundingMode modes[] = {NearestTiesToEven, NearestTiesToEven, TowardPositive,   TowardNegative,
                                      TowardZero,        NearestTiesToEven, NearestTiesToAway};
    m_dependsOnSeed = true;
    return modes[m_seed % std::size(modes)];
}

bool Choices::allocationFails() {
    m_dependsOnSeed = true;
    if (m_seed % 7 == 6)
        return isTarget() || pick(2) == 0;
    if (m_role != Role::Source || std::exchange(m_hasAllocated, true) || pick(2) == 0)
        return false;
    return m_isFarFetched = true;
}

bool Choices::zeroIsNegative(bool computed) {
    if (!isTarget())
        return computed != (pick(2) == 1);
    const unsigned sign = pick(3);
    return sign == 0 ? computed : sign == 1;
}

void Choices::settle(Scalar& scalar) {
    if (!isTarget() || scalar.state != State::Undef)
        return;
    const unsigned width = scalar.width();
    const APInt candidates[] = {APInt::getZero(width), APInt::getAllOnes(width), APInt(width, 1),
                                APInt::getSignMask(width), m_random.bits(width)};
    scalar = Scalar::of(scalar.surelySet() | (m_random.pick(candidates) & scalar.open));
    ++m_made;
}

Scalar Choices::freeze(Scalar scalar) {
    if (scalar.state == State::Defined)
        return scalar;
    if (scalar.isPoison())
        scalar = Scalar::unknown(scalar.width(), State::Undef);
    settle(scalar);
    // Open bits forget that all uses see one value, so the first few narrow values are enumerated instead.
    const unsigned narrow = m_made == 0 && m_seed % 16 == 7 ? 8 : m_made < 2 ? 4 : 0;
    if (m_role == Role::Source && scalar.width() <= narrow && scalar.open.isAllOnes())
        return Scalar::of(scalar.width(), pick(1U << scalar.width()));
    scalar.state = State::Defined;
    return scalar;
}

bool Choices::advance() {
    m_made = 0;
    m_hasRounded = m_hasAllocated = m_isFarFetched = false;
    while (!m_path.empty() && ++m_path.back().taken == m_path.back().count)
        m_path.pop_back();
    return !m_path.empty();
}

} // namespace culprit::interpreter
