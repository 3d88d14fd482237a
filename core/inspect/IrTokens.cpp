#include "core/inspect/IrTokens.h"

#include <QSet>

namespace culprit {
namespace {

using Kind = IrToken::Kind;

QSet<QStringView> wordsOf(QStringView text) {
    const QList<QStringView> words = text.split(' ');
    return {words.begin(), words.end()};
}

Kind kindOfWord(QStringView word) {
    static const QSet<QStringView> opcodes = wordsOf(
        u"add addrspacecast alloca and ashr atomicrmw attributes bitcast br call callbr catchpad catchret "
        "catchswitch cleanuppad cleanupret cmpxchg constant declare define extractelement extractvalue fadd "
        "fcmp fdiv fence fmul fneg fpext fptosi fptoui fptrunc freeze frem fsub getelementptr global icmp "
        "indirectbr insertelement insertvalue inttoptr invoke landingpad load lshr mul or phi ptrtoaddr "
        "ptrtoint resume ret sdiv select sext shl shufflevector sitofp srem store sub switch target trunc "
        "type udiv uitofp unreachable urem va_arg xor zext");
    static const QSet<QStringView> types =
        wordsOf(u"bfloat double float fp128 half label metadata ppc_fp128 ptr token void vscale x x86_fp80");
    static const QSet<QStringView> literals = wordsOf(u"false none null poison true undef zeroinitializer");
    const auto isDigit = [](QChar letter) { return letter.isDigit(); };
    if (types.contains(word) ||
        (word.size() > 1 && word[0] == 'i' && std::ranges::all_of(word.sliced(1), isDigit)))
        return Kind::Type;
    if (literals.contains(word) || isDigit(word[0]) || word[0] == '-')
        return Kind::Literal;
    return opcodes.contains(word) ? Kind::Opcode : Kind::Attribute;
}

bool isInName(QChar letter) {
    return letter.isLetterOrNumber() || QStringView(u"_.$-+").contains(letter);
}

/// Of the name or the quoted string at `start`.
qsizetype endOfName(QStringView line, qsizetype start) {
    if (start < line.size() && line[start] == '"') {
        const qsizetype closing = line.indexOf('"', start + 1);
        return closing < 0 ? line.size() : closing + 1;
    }
    return std::find_if_not(line.begin() + start, line.end(), isInName) - line.begin();
}

IrToken firstToken(QStringView rest, bool startsLine) {
    const QChar first = rest[0];
    if (first == ';')
        return {Kind::Comment, rest};
    if (QStringView(u"%@!#").contains(first))
        return {first == '%' ? Kind::Local : (first == '@' ? Kind::Global : Kind::Attribute),
                rest.first(endOfName(rest, 1))};
    const QStringView name = rest.first(endOfName(rest, rest.startsWith(u"c\"") ? 1 : 0));
    if (name.isEmpty())
        return {Kind::Plain, rest.first(1)};
    if (startsLine && rest.sliced(name.size()).startsWith(':'))
        return {Kind::Label, name};
    return {name.contains('"') ? Kind::Literal : kindOfWord(name), name};
}

} // namespace

std::vector<IrToken> irTokens(QStringView line) {
    std::vector<IrToken> tokens;
    for (QStringView rest = line; !rest.isEmpty();) {
        const IrToken token = firstToken(rest, tokens.empty());
        rest = rest.sliced(token.text.size());
        if (token.kind == Kind::Plain && !tokens.empty() && tokens.back().kind == Kind::Plain)
            tokens.back().text = {tokens.back().text.begin(), token.text.end()};
        else
            tokens.push_back(token);
    }
    return tokens;
}

} // namespace culprit
