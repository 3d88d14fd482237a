#include "core/oracle/UnspecifiedOutput.h"

#include <QRegularExpression>

#include <clocale>
#include <cmath>

namespace culprit {
namespace {

const QByteArray blank = "…";

/// Joined, they give the line again. A number counts as one, with its sign, point, exponent and padding.
QByteArrayList wordsOf(const QByteArray& line) {
    static const QRegularExpression word(R"( *+(?:[-+.\w]++|.)| ++)",
                                         QRegularExpression::DotMatchesEverythingOption);
    QByteArrayList words;
    for (const auto& match : word.globalMatch(QString::fromLatin1(line)))
        words += match.captured().toLatin1();
    return words;
}

/// Not finite unless the word is a number.
double numberIn(const QByteArray& word) {
    char* end = nullptr;
    static const locale_t plain = newlocale(LC_ALL_MASK, "C", nullptr);
    const double number = strtod_l(word.constData(), &end, plain);
    return end == word.constData() ? std::nan("") : number;
}

} // namespace

bool UnspecifiedOutput::Range::holds(const QByteArray& word) const {
    return std::isinf(reach) || std::abs(numberIn(word) - middle) <= reach;
}

void UnspecifiedOutput::Stream::widen(const QByteArray& reference, const QByteArray& other, Extent extent) {
    constexpr double margin = 1000;
    const QByteArrayList left = reference.split('\n');
    const QByteArrayList right = other.split('\n');
    if (left.size() != right.size()) {
        const qsizetype first = std::ranges::mismatch(left, right).in1 - left.begin();
        rest = std::min({first, left.size() - 1, right.size() - 1, rest.value_or(first)});
        return;
    }
    for (qsizetype line = 0; line < left.size(); ++line) {
        if (left[line] == right[line])
            continue;
        const QByteArrayList leftWords = wordsOf(left[line]);
        const QByteArrayList rightWords = wordsOf(right[line]);
        if (leftWords.size() != rightWords.size())
            lines.insert(line);
        for (qsizetype word = 0; word < leftWords.size() && !lines.contains(line); ++word) {
            if (leftWords[word] == rightWords[word])
                continue;
            const double middle = numberIn(leftWords[word]);
            const double reach = margin * std::abs(numberIn(rightWords[word]) - middle);
            const Range range =
                extent == Extent::Rounding && std::isfinite(reach) ? Range{middle, reach} : Range();
            Range& known = words[line].try_emplace(word, range).first->second;
            known.reach = std::max(known.reach, range.reach);
        }
    }
}

QByteArray UnspecifiedOutput::Stream::blanked(const QByteArray& text, const QByteArray& compared) const {
    if (isEmpty())
        return text;
    const QByteArrayList comparedLines = compared.split('\n');
    QByteArrayList result = text.split('\n');
    if (rest && *rest < result.size())
        result = result.first(*rest) << blank;
    for (qsizetype line = 0; line < result.size(); ++line) {
        if (lines.contains(line)) {
            result[line] = blank;
        } else if (words.contains(line)) {
            QByteArrayList parts = wordsOf(result[line]);
            const QByteArrayList comparedParts = wordsOf(comparedLines.value(line));
            for (const auto& [word, range] : words.at(line))
                if (word < parts.size() && range.holds(parts[word]) && range.holds(comparedParts.value(word)))
                    parts[word] = (word == 0 ? "" : " ") + blank;
            result[line] = parts.join();
        }
    }
    return result.join('\n');
}

void UnspecifiedOutput::widen(const ProgramRun& reference, const ProgramRun& other, Extent extent) {
    m_output.widen(reference.output, other.output, extent);
    m_errors.widen(reference.errors, other.errors, extent);
    m_endingIsOpen |= reference.ending != other.ending || reference.code != other.code;
}

ProgramRun UnspecifiedOutput::blanked(ProgramRun run, const ProgramRun& compared) const {
    run.output = m_output.blanked(run.output, compared.output);
    run.errors = m_errors.blanked(run.errors, compared.errors);
    return run;
}

bool UnspecifiedOutput::allows(const ProgramRun& expected, const ProgramRun& actual) const {
    ProgramRun compared = blanked(actual, expected);
    if (m_endingIsOpen && actual.endedByItself())
        std::tie(compared.ending, compared.code) = std::tie(expected.ending, expected.code);
    return compared.behavesLike(blanked(expected, actual));
}

Mismatch UnspecifiedOutput::describeMismatch(const ProgramRun& expected, const ProgramRun& actual) const {
    return culprit::describeMismatch(blanked(expected, actual),
                                     actual.exited() ? blanked(actual, expected) : actual);
}

} // namespace culprit
