#include "ui/text/EngineText.h"

#include "ui/text/EnginePhrases.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <optional>

namespace culprit {
namespace {

struct Phrase {
    const char* source;
    /// What stands before, between and after the placeholders.
    QStringList literals;
    bool needsKnownParts;
};

const QRegularExpression& placeholder() {
    static const QRegularExpression pattern(R"(%(\d))");
    return pattern;
}

const std::vector<Phrase>& phrases() {
    static const std::vector<Phrase> all = [] {
        const QRegularExpression mereJoint(R"(\A(%\d|[ ,;]|and|with)+\z)");
        std::vector<Phrase> parsed;
        parsed.reserve(enginePhrases.size());
        for (const char* source : enginePhrases)
            parsed.push_back(
                {source, QString(source).split(placeholder()), QString(source).contains(mereJoint)});
        return parsed;
    }();
    return all;
}

/// The first place at or after `from` that is not inside a code span.
qsizetype findOutsideCode(QStringView text, QStringView literal, qsizetype from) {
    qsizetype at = text.indexOf(literal, from);
    while (at >= 0 && !literal.contains('`') && text.first(at).count('`') % 2 != 0)
        at = text.indexOf(literal, at + 1);
    return at;
}

std::optional<QList<QStringView>> partsOf(QStringView text, const QStringList& literals) {
    if (literals.size() == 1)
        return text == literals.front() ? std::optional(QList<QStringView>()) : std::nullopt;
    if (!text.startsWith(literals.front()) || !text.sliced(literals.front().size()).endsWith(literals.back()))
        return std::nullopt;
    text.chop(literals.back().size());
    QList<QStringView> parts;
    qsizetype from = literals.front().size();
    for (qsizetype index = 1; index + 1 < literals.size(); ++index) {
        const qsizetype at = findOutsideCode(text, literals[index], from);
        if (at < 0)
            return std::nullopt;
        parts += text.sliced(from, at - from);
        from = at + literals[index].size();
    }
    return parts << text.sliced(from);
}

/// In one pass, since a part such as the IR's `%2` must not be taken for a placeholder.
QString filled(const QString& pattern, const QStringList& parts) {
    QString text;
    qsizetype from = 0;
    for (const auto& match : placeholder().globalMatch(pattern)) {
        text +=
            pattern.sliced(from, match.capturedStart() - from) + parts.value(match.captured(1).toInt() - 1);
        from = match.capturedEnd();
    }
    return text + pattern.sliced(from);
}

class LineTranslator {
public:
    std::optional<QString> sentences(QStringView text) {
        const qsizetype end = findOutsideCode(text, u". ", 0) + 1;
        if (end == 0)
            return phrase(text);
        const QStringView rest = text.sliced(end + 1);
        if (const auto first = phrase(text.first(end)))
            return *first + sentences(rest).value_or(rest.toString());
        return phrase(text);
    }

private:
    std::optional<QString> phrase(QStringView text) {
        if (m_triesLeft-- <= 0)
            return std::nullopt;
        for (const Phrase& candidate : phrases())
            if (const auto parts = partsOf(text, candidate.literals))
                if (const auto done = translatedParts(*parts, candidate.needsKnownParts))
                    return filled(QCoreApplication::translate("Engine", candidate.source), *done);
        return std::nullopt;
    }

    std::optional<QStringList> translatedParts(const QList<QStringView>& parts, bool mustBeKnown) {
        QStringList done;
        for (const QStringView part : parts) {
            const std::optional<QString> known = phrase(part);
            if (!known && mustBeKnown)
                return std::nullopt;
            done += known.value_or(part.toString());
        }
        return done;
    }

    /// Somebody else's text can be made to fit in very many ways.
    int m_triesLeft = 200;
};

} // namespace

QString translated(const QString& text) {
    constexpr qsizetype longestMessage = 4000;
    const char* const sample = *enginePhrases.begin();
    if (text.size() > longestMessage || QCoreApplication::translate("Engine", sample) == sample)
        return text;
    QStringList lines = text.split('\n');
    for (QString& line : lines) {
        const QString words = line.trimmed();
        if (const auto known = LineTranslator().sentences(words))
            line.replace(words, *known);
    }
    return lines.join('\n');
}

} // namespace culprit
