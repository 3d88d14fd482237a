#include "core/oracle/Leeway.h"

#include <QRegularExpression>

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

} // namespace

void Leeway::Stream::widen(const QByteArray& reference, const QByteArray& other) {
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
        for (qsizetype word = 0; word < leftWords.size() && !lines.contains(line); ++word)
            if (leftWords[word] != rightWords[word])
                words[line].insert(word);
    }
}

QByteArray Leeway::Stream::blanked(const QByteArray& text) const {
    if (words.empty() && lines.empty() && !rest)
        return text;
    QByteArrayList result = text.split('\n');
    if (rest && *rest < result.size())
        result = result.first(*rest) << blank;
    for (qsizetype line = 0; line < result.size(); ++line) {
        if (lines.contains(line)) {
            result[line] = blank;
        } else if (words.contains(line)) {
            QByteArrayList parts = wordsOf(result[line]);
            for (const qsizetype word : words.at(line))
                if (word < parts.size())
                    parts[word] = (word == 0 ? "" : " ") + blank;
            result[line] = parts.join();
        }
    }
    return result.join('\n');
}

void Leeway::widen(const ProgramRun& reference, const ProgramRun& other) {
    m_output.widen(reference.output, other.output);
    m_errors.widen(reference.errors, other.errors);
    m_endingIsOpen |= reference.ending != other.ending || reference.code != other.code;
}

ProgramRun Leeway::blanked(ProgramRun run) const {
    run.output = m_output.blanked(run.output);
    run.errors = m_errors.blanked(run.errors);
    return run;
}

bool Leeway::allows(const ProgramRun& expected, const ProgramRun& actual) const {
    ProgramRun compared = blanked(actual);
    if (m_endingIsOpen && actual.endedByItself())
        std::tie(compared.ending, compared.code) = std::tie(expected.ending, expected.code);
    return compared.behavesLike(blanked(expected));
}

Mismatch Leeway::describeMismatch(const ProgramRun& expected, const ProgramRun& actual) const {
    return culprit::describeMismatch(blanked(expected), actual.exited() ? blanked(actual) : actual);
}

} // namespace culprit
