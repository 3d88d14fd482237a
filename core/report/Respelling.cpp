#include "core/report/Respelling.h"

#include "core/report/FloatLiterals.h"

#include <QMap>
#include <QRegularExpression>

#include <functional>

namespace culprit {
namespace {

using Match = QRegularExpressionMatch;
using Rewrite = std::function<QString(const Match&)>;

struct Rule {
    const char* pattern;
    Rewrite rewrite;
    Message phrase;
    bool losesMeaning = false;
};

Rewrite to(const QString& text) {
    return [text](const Match& match) { return match.captured(1) + text; };
}

/// Splits at the commas outside any brackets.
QStringList splitOperands(const QString& text) {
    QStringList operands{QString()};
    int depth = 0;
    for (const QChar letter : text) {
        depth += int{QStringView(u"(<[{").contains(letter)} - int{QStringView(u")>]}").contains(letter)};
        if (letter == ',' && depth == 0)
            operands += QString();
        else
            operands.back() += letter;
    }
    return operands;
}

/// The alignment moved from an operand to an attribute of the pointer.
QString withAlignmentOperand(const Match& call) {
    static const QRegularExpression alignment(R"( align (\d+))");
    QStringList operands = splitOperands(call.captured(3));
    if (operands.size() != 3)
        return call.captured();
    const int pointer = call.captured(2) == "load" || call.captured(2) == "gather" ? 0 : 1;
    const auto stated = alignment.match(operands[pointer]);
    const QString value = stated.hasMatch() ? stated.captured(1) : "1";
    operands[pointer].remove(alignment) +=
        ", i32 " + (call.captured().contains("declare") ? "immarg" : value);
    return call.captured(1) + '(' + operands.join(',') + ')';
}

/// `errno` used to count as other memory, and a target's state as inaccessible memory.
QString withOldLocations(const Match& attribute) {
    static const QStringList accesses{"none", "read", "write", "readwrite"};
    QMap<QString, qsizetype> stated;
    for (const QString& part : attribute.captured(1).remove(' ').split(','))
        stated[part.section(':', -2, -2)] = std::max<qsizetype>(0, accesses.indexOf(part.section(':', -1)));
    const auto access = [&](const char* location) { return stated.value(location, stated.value("")); };
    const qsizetype inaccessible = access("inaccessiblemem") | stated.value("target_mem") |
                                   stated.value("target_mem0") | stated.value("target_mem1");
    return QString("memory(%1, argmem: %2, inaccessiblemem: %3)")
        .arg(accesses[access("") | access("errnomem")], accesses[access("argmem")], accesses[inaccessible]);
}

/// The last floating-point type on the text's last line, which is that of a constant that follows.
QString lastFloatType(QStringView text) {
    constexpr qsizetype context = 400;
    static const QRegularExpression type(
        R"(^.*(?<![-\w.%@])(half|bfloat|float|double|x86_fp80|fp128|ppc_fp128)\b)");
    return type.match(text.right(context).toString().section('\n', -1)).captured(1);
}

QString withOldFloatLiteral(const Match& literal) {
    const qsizetype start = literal.capturedStart();
    const QStringView before(literal.capturedView().data() - start, start);
    return olderFloatLiteral(lastFloatType(before), literal.captured()).value_or(literal.captured());
}

const std::vector<Rule> rules{
    {R"(\bcaptures\(none\))", to("nocapture"), Message::tr("`captures(none)` as `nocapture`")},
    {R"( captures\([^()]*\))", to(""), Message::tr("other `captures(…)` dropped"), true},
    {R"((\bicmp) samesign\b)", to(""), Message::tr("`samesign` dropped"), true},
    {R"( (?:dead_on_return(?:\(\d+\))?|nocreateundeforpoison|nodivergencesource|noext|coro_elide_safe)(?![-\w.:]))",
     to(""), Message::tr("newer attributes such as `dead_on_return` dropped"), true},
    {R"(\bmemory\((?=[^()]*?(?:errnomem|target_mem))([^()]*+)\))", withOldLocations,
     Message::tr("`errnomem` and `target_mem` as the wider locations that hold them"), true},
    {R"((= (?:fptrunc|fpext|[su]itofp))(?: (?:fast|nnan|ninf|nsz|arcp|contract|afn|reassoc))+)", to(""),
     Message::tr("fast-math flags of casts dropped"), true},
    {R"((?<=\s)ptrtoaddr(?= ))", to("ptrtoint"), Message::tr("`ptrtoaddr` as `ptrtoint`"), true},
    {R"((^ *declare .*@llvm\.lifetime\.[\w.]+\()(?=ptr))", to("i64 immarg, "),
     Message::tr("lifetime markers with a size")},
    {R"((@llvm\.lifetime\.[\w.]+\()(?=ptr))", to("i64 -1, "), Message::tr("lifetime markers with a size")},
    {R"(((?:^ *declare [^@\n]*+)?@llvm\.masked\.(load|store|gather|scatter)\b[\w.]*+))"
     R"((?:\(((?:[^()\n]++|\((?3)\))*+)\)|.*(*SKIP)(*FAIL)))",
     withAlignmentOperand, Message::tr("masked accesses with their alignment as an operand")},
    {R"((@llvm\.)(?=stepvector|vector\.partial\.reduce\.add))", to("experimental."),
     Message::tr("intrinsics by their earlier names")},
    {R"((@llvm\.vector\.splice)\.left)", to(""), Message::tr("intrinsics by their earlier names")},
    {R"re((\s)"frame-pointer"="non-leaf-no-reserve")re", to(R"("frame-pointer"="non-leaf")"),
     Message::tr("the frame pointer's setting by its earlier name")},
    {R"((declare )void(?= @llvm\.coro\.end))", to("i1"), Message::tr("`llvm.coro.end` with a result")},
    {R"((?:tail )?call void(?= @llvm\.coro\.end))",
     [](const Match& call) { return QString("%end.%1 = call i1").arg(call.capturedStart()); },
     Message::tr("`llvm.coro.end` with a result")},
    {R"((?<![-\w.%@!$])(?:f0x[[:xdigit:]]++|[-+](?:inf|qnan|s?nan\(0x[[:xdigit:]]++\)))(?![-\w.:]))",
     withOldFloatLiteral, Message::tr("floating-point constants in their earlier notation")},
    {R"((?<!\S)(?://|<-+ ).*|^ *\.\.\. *$)", to(""),
     Message::tr("remarks that are not IR's comments dropped")},
    {R"(^ *attributes #\d+ = \{ *\})", to(""), Message::tr("attribute groups left empty dropped")},
};

} // namespace

Changes respell(QString& ir) {
    Changes changes;
    for (const Rule& rule : rules) {
        // Strings and comments are not syntax.
        const QRegularExpression pattern(QString(R"((?:"[^"\n]*"|;.*)(*SKIP)(*FAIL)|)") + rule.pattern,
                                         QRegularExpression::MultilineOption);
        QString result;
        qsizetype copied = 0;
        for (const Match& match : pattern.globalMatch(ir)) {
            result += ir.sliced(copied, match.capturedStart() - copied) + rule.rewrite(match);
            copied = match.capturedEnd();
        }
        result += ir.sliced(copied);
        if (result != ir)
            changes.add({{rule.phrase}, rule.losesMeaning});
        ir = result;
    }
    return changes;
}

Message mend(QString& ir, const QString& complaint) {
    static const QRegularExpression error(R"(line (\d+):(\d+): error: (.*))");
    static const QRegularExpression annotation(R"(^\w+(\([^()]*\))?)");
    static const QRegularExpression number(R"(^[-+]?\d+\.[-+\deE]*)");
    const Match match = error.match(complaint);
    QStringList lines = ir.split('\n');
    const int index = match.captured(1).toInt() - 1;
    if (index < 0 || index >= lines.size())
        return {};
    QString& line = lines[index];
    const QString message = match.captured(3);
    const QString name = message.section('\'', 1, 1);
    const qsizetype column = std::max(0, match.captured(2).toInt() - 1);
    const QString word = annotation.match(line.mid(column)).captured();
    Message phrase;
    if (message.startsWith("use of undefined comdat")) {
        lines += name + " = comdat any";
        phrase = Message::tr("missing comdats added");
    } else if (message.startsWith("invalid field")) {
        lines.replaceInStrings(
            QRegularExpression(
                QString(", %1: [^,)]*|(?<=\\()%1: [^,)]*, ").arg(QRegularExpression::escape(name))),
            "");
        phrase = Message::tr("newer fields of debug information dropped");
    } else if (message.contains("attribute group") && line.trimmed().startsWith("attributes")) {
        line.remove(column, word.size());
        phrase = Message::tr("the unknown attribute `%1` dropped").arg(word);
    } else if (message.startsWith("floating point constant invalid")) {
        const QString decimal = number.match(line.mid(column)).captured();
        if (const auto exact = olderFloatLiteral(lastFloatType(line.left(column)), decimal))
            line.replace(column, decimal.size(), *exact);
        phrase = Message::tr("decimal constants rounded to `float`");
    } else if (line.contains("target datalayout")) {
        line.clear();
        phrase = Message::tr("the data layout, which this LLVM cannot read, replaced by the target's own");
    }
    return std::exchange(ir, lines.join('\n')) == lines.join('\n') ? Message() : phrase;
}

} // namespace culprit
