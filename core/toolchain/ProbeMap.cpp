#include "core/toolchain/ProbeMap.h"

#include "core/support/Error.h"

#include <QHash>

#include <cstring>

namespace culprit {
namespace {

void require(bool condition) {
    if (!condition)
        throw ToolchainError(Message::tr(
            "The toolchain's list of probes is damaged. Remove the toolchain, and add it again."));
}

void requirePairedOutcomes(const std::vector<protocol::ListedProbe>& listed) {
    bool isOpen = false;
    for (const protocol::ListedProbe& probe : listed) {
        require(isOpen == (probe.kind == probes::SiteKind::BranchTrue));
        isOpen = probe.kind == probes::SiteKind::BranchFalse;
    }
    require(!isOpen);
}

} // namespace

ProbeMap::ProbeMap(const QByteArray& listing, const QByteArray& testCounts) {
    protocol::ListingHeader header{};
    require(listing.size() >= static_cast<qsizetype>(sizeof header));
    std::memcpy(&header, listing.data(), sizeof header);
    const std::size_t probeBytes = header.probeCount * sizeof(protocol::ListedProbe);
    const qsizetype namesStart = qsizetype{sizeof header} + static_cast<qsizetype>(probeBytes);
    require(header.probeCount > 0 && header.probeCount <= protocol::maxProbes && namesStart < listing.size());
    m_probes.resize(header.probeCount);
    std::memcpy(m_probes.data(), listing.data() + sizeof header, probeBytes);
    m_tests.resize(header.probeCount);
    require(testCounts.isEmpty() || std::cmp_equal(testCounts.size(), m_tests.size() * sizeof(TestCount)));
    std::memcpy(m_tests.data(), testCounts.constData(), testCounts.size());

    const QString names = QString::fromUtf8(QByteArrayView(listing).sliced(namesStart));
    QHash<QStringView, std::uint32_t> fileNumbers;
    for (const QStringView line : QStringView(names).tokenize(u'\n', Qt::SkipEmptyParts)) {
        const qsizetype tab = line.indexOf('\t');
        require(tab > 0);
        const QStringView path = line.first(tab);
        if (!fileNumbers.contains(path)) {
            fileNumbers.insert(path, static_cast<std::uint32_t>(m_files.size()));
            m_files += path.toString();
            m_isInfrastructure.push_back(culprit::isInfrastructure(path));
        }
        m_functions.push_back({fileNumbers.value(path), line.sliced(tab + 1).toString()});
    }
    numberStatements();
    requirePairedOutcomes(m_probes);
}

void ProbeMap::numberStatements() {
    std::vector<std::vector<std::uint32_t>> numbersByLine(m_files.size());
    m_statements.reserve(m_probes.size());
    constexpr std::size_t mostLinesOfAllFiles = 10'000'000;
    std::size_t lines = 0;
    for (const protocol::ListedProbe& probe : m_probes) {
        require(probe.function < m_functions.size());
        std::vector<std::uint32_t>& numbers = numbersByLine[m_functions[probe.function].file];
        if (probe.line >= numbers.size()) {
            lines += probe.line - numbers.size() + 1;
            require(lines <= mostLinesOfAllFiles);
            numbers.resize(probe.line + 1, protocol::none);
        }
        if (numbers[probe.line] == protocol::none)
            numbers[probe.line] = static_cast<std::uint32_t>(m_statementCount++);
        m_statements.push_back(numbers[probe.line]);
    }
}

SourcePlace ProbeMap::placeOf(ProbeId probe) const {
    return {pathOf(probe), m_functions[functionOf(probe)].name, lineOf(probe)};
}

std::optional<ProbeId> ProbeMap::oppositeOf(ProbeId probe) const {
    if (kindOf(probe) == probes::SiteKind::BranchFalse)
        return probe + 1;
    if (kindOf(probe) == probes::SiteKind::BranchTrue)
        return probe - 1;
    return std::nullopt;
}

ProbeStack ProbeMap::withoutInfrastructure(ProbeStack stack) const {
    std::erase_if(stack, [&](ProbeId frame) { return isInfrastructure(frame); });
    return stack;
}

} // namespace culprit
