#include "core/report/SourceRepair.h"

#include "core/programs/Csmith.h"
#include "core/report/TargetHints.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace culprit {
namespace {

const QRegularExpression standardFlag("-std=.*");

QString headerDeclaring(const QString& name) {
    static const std::vector<std::pair<QRegularExpression, QString>> headers{
        {QRegularExpression(R"(^(u?int(\d+|ptr|max|_\w+)_t|U?INT\d+_(MAX|MIN|C))$)"), "stdint.h"},
        {QRegularExpression("^(size_t|ptrdiff_t|NULL|offsetof)$"), "stddef.h"},
        {QRegularExpression("^(bool|true|false)$"), "stdbool.h"},
        {QRegularExpression("^(f?printf|puts|putchar|stdout|stderr)$"), "stdio.h"},
        {QRegularExpression("^(malloc|calloc|free|abort|exit|abs|atoi)$"), "stdlib.h"},
        {QRegularExpression("^(mem(cpy|set|cmp|move)|str(len|cmp|cpy))$"), "string.h"},
        {QRegularExpression("^(U?(INT|L?LONG|SHRT|CHAR)_(MAX|MIN)|CHAR_BIT)$"), "limits.h"},
        {QRegularExpression("^assert$"), "assert.h"},
        {QRegularExpression("^va_(list|start|arg|end)$"), "stdarg.h"},
        {QRegularExpression(R"(^(__m\d{3}|_mm\d*_))"), "immintrin.h"},
        {QRegularExpression(R"(^(u?int|float|poly)\d+x\d+_t$)"), "arm_neon.h"},
        {QRegularExpression(R"(^sv(u?int\d+|float\d+|bool)_t$)"), "arm_sve.h"},
        {QRegularExpression("^std$"), "bits/stdc++.h"}};
    for (const auto& [names, header] : headers)
        if (name.contains(names))
            return header;
    return {};
}

} // namespace

SourceRepair::SourceRepair(ReportedProgram program, QStringList arguments)
    : m_program(std::move(program)), m_arguments(std::move(arguments)) {
    const QString stated = m_arguments.value(m_arguments.lastIndexOf(standardFlag));
    if (!stated.isEmpty()) {
        for (Listing& file : m_program.files)
            file.suffix = stated.contains("++") ? "cpp" : "c";
        return;
    }
    const bool isCxx = std::ranges::count(m_program.files, "cpp", &Listing::suffix) > 0;
    m_standards = isCxx ? QStringList{"gnu++20", "gnu++23", "gnu++26", "gnu++14", "gnu++98", "gnu17", "gnu23"}
                        : QStringList{"gnu23", "gnu++20", "gnu++26", "gnu89"};
}

bool SourceRepair::advance(const QString& complaint) {
    return complaint.contains("error: ") &&
           (dropMissingHeader(complaint) || addWhatGoesWithoutSaying(complaint) || nextDialect());
}

Changes SourceRepair::changes() const {
    Changes changes = m_changes;
    if (changedDialect())
        changes.add({{m_dialectChange}, true});
    if (!m_added.isEmpty())
        changes.add({{Message::tr("`%1` added").arg(m_added.join(' '))}});
    return changes;
}

bool SourceRepair::dropMissingHeader(const QString& complaint) {
    static const QRegularExpression missing(R"(error: '([^']+)' file not found)");
    const QString header = missing.match(complaint).captured(1);
    if (header.isEmpty())
        return false;
    const auto addForGood = [&](const QString& flag) {
        if (m_arguments.contains(flag))
            return false;
        m_arguments += flag;
        m_changes.add({{Message::tr("`%1` added").arg(flag)}});
        return true;
    };
    if (QFileInfo(csmithHeaderFolder + '/' + header).isFile() && addForGood("-I" + csmithHeaderFolder))
        return true;
    // This machine's C library is of no use for another target, but clang's own headers are.
    if (!statedTriple(m_arguments).isEmpty() && addForGood("-nostdlibinc"))
        return true;
    const QRegularExpression directive(R"(#[ \t]*+include[ \t]*+[<"])" + QRegularExpression::escape(header) +
                                       "[>\"]");
    bool isDropped = false;
    for (Listing& file : m_program.files) {
        isDropped = isDropped || file.code.contains(directive);
        file.code.remove(directive);
    }
    if (isDropped)
        m_changes.add({{Message::tr("the missing header `%1` left out").arg(header)}, true});
    return isDropped;
}

bool SourceRepair::add(const QStringList& option) {
    if (option.last().isEmpty() || m_added.contains(option.last()))
        return false;
    m_added += option;
    return true;
}

bool SourceRepair::addWhatGoesWithoutSaying(const QString& complaint) {
    static const QRegularExpression undeclared(
        R"(error: (?|(?:unknown type name|\w+ \w+ undeclared (?:identifier|function)) '(\w+)'|.* in namespace '(std)'))");
    static const QRegularExpression feature(
        R"(error: .*(?:requires|needs) target feature '?\(?([a-z][-\w.]*))");
    // clang has made errors of some old warnings, as of those for implicit `int`.
    static const QRegularExpression warning(R"(error: .*\[-W([a-z][-\w+]+)\])");
    bool isAdded = false;
    for (const auto& match : undeclared.globalMatch(complaint))
        isAdded |= add({"-include", headerDeclaring(match.captured(1))});
    for (const auto& match : feature.globalMatch(complaint))
        isAdded |= add({"-mattr=+" + match.captured(1)});
    if (isAdded)
        return true;
    for (const auto& match : warning.globalMatch(complaint))
        isAdded |= add({"-Wno-" + match.captured(1)});
    return isAdded;
}

bool SourceRepair::nextDialect() {
    if (m_standards.isEmpty())
        return false;
    const QString standard = m_standards.takeFirst();
    m_added.clear();
    m_arguments.removeIf([](const QString& flag) { return flag.startsWith("-std="); });
    m_arguments += "-std=" + standard;
    for (Listing& file : m_program.files)
        file.suffix = standard.contains("++") ? "cpp" : "c";
    m_dialectChange = Message::tr("read as `-std=%1`").arg(standard);
    return true;
}

} // namespace culprit
