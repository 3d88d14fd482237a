#include "core/report/ReportedProgram.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace culprit {
namespace {

QSet<QString> captures(const QRegularExpression& pattern, const QString& code) {
    QSet<QString> found;
    for (const auto& match : pattern.globalMatch(code))
        found << match.captured(1);
    return found;
}

/// A source listing with the names of the functions that it defines, and of those that it calls or declares.
struct Unit {
    explicit Unit(const Listing& source) : listing(source) {
        static const QRegularExpression sourceDefinition(
            R"(\b(?!(?:if|for|while|switch|catch|__attribute__)\b)(\w++)\s*+\((?:[^(){};]++|\([^(){};]*+\))*+\)[\w\s]{0,40}+\{)");
        static const QRegularExpression use(R"(\b(\w++)\s*+\()");
        defined = captures(sourceDefinition, listing.code);
        used = captures(use, listing.code) - defined;
    }

    Listing listing;
    QSet<QString> defined;
    QSet<QString> used;
};

/// `start`, and the listings that complete it without defining anything twice.
std::vector<Listing> completed(const Unit& start, const std::vector<Unit>& units) {
    std::vector<Listing> files{start.listing};
    QSet<QString> defined = start.defined;
    QSet<QString> used = start.used;
    QSet<QString> names{start.listing.fileName};
    QSet<const Unit*> taken{&start};
    for (std::size_t before = 0; std::exchange(before, files.size()) != files.size();)
        for (const Unit& unit : units) {
            const QString& name = unit.listing.fileName;
            // It may define only variables.
            const bool isNamedApart =
                !name.isEmpty() && !names.contains(name) && start.listing.code.contains("extern ");
            if (taken.contains(&unit) || unit.defined.contains("main") ||
                !(isNamedApart || (unit.defined - defined).intersects(used)) ||
                (unit.defined.intersects(defined) && !(unit.defined - defined).intersects(used)))
                continue;
            taken << &unit;
            names << name;
            defined += unit.defined;
            used += unit.used;
            files.push_back(unit.listing);
        }
    return files;
}

/// As one file, with the first of them last.
Listing joined(std::vector<Listing> files) {
    std::ranges::rotate(files, files.begin() + 1);
    Listing whole{"c", {}, files.front().firstLine};
    for (const Listing& file : files) {
        whole.suffix = file.suffix == "cpp" ? file.suffix : whole.suffix;
        whole.code += file.code;
        whole.firstLine = std::min(whole.firstLine, file.firstLine);
        whole.lastLine = std::max(whole.lastLine, file.lastLine);
    }
    return whole;
}

} // namespace

std::vector<ReportedProgram> groupListings(const std::vector<Listing>& listings) {
    static const QRegularExpression include(R"re(#\s*+include\s*+"([-\w.+]++)")re");
    static const QRegularExpression irDefinition(R"(^ *+define [^@\n]*+@(\w++)\()",
                                                 QRegularExpression::MultilineOption);
    static const QRegularExpression headerName(R"(\.h(pp)?$)");
    QSet<QString> included;
    for (const Listing& listing : listings)
        included += captures(include, listing.code) - QSet{listing.fileName};
    std::vector<ReportedProgram> programs;
    std::vector<Listing> headers;
    std::vector<Unit> units;
    for (const Listing& listing : listings)
        if (listing.isIr())
            programs.push_back(
                {.files = {listing}, .isWhole = captures(irDefinition, listing.code).contains("main")});
        else if (included.contains(listing.fileName))
            headers.push_back(listing);
        else if (!listing.isAttached || !listing.fileName.contains(headerName))
            units.emplace_back(listing);

    QSet<QString> parts;
    const auto isInline = [](const std::vector<Listing>& files) {
        return std::ranges::none_of(files, &Listing::isAttached);
    };
    for (const Unit& unit : units)
        if (const auto files =
                unit.defined.contains("main") ? completed(unit, units) : std::vector<Listing>();
            files.size() > 1) {
            programs.push_back({files, headers, false, true});
            if (isInline(files))
                programs.push_back({{joined(files)}, headers, true, true, true});
            for (const Listing& file : files)
                parts << file.code;
        }
    for (const Listing& module : listings)
        for (const Unit& unit : units)
            if (module.isIr() && unit.defined.contains("main")) {
                const QSet<QString> functions = captures(irDefinition, module.code);
                if (functions.intersects(unit.used) && !functions.intersects(unit.defined)) {
                    programs.push_back({{module, unit.listing}, headers, false, true});
                    parts << unit.listing.code;
                }
            }
    for (const Unit& unit : units) {
        const bool isPart = parts.contains(unit.listing.code);
        programs.push_back({{unit.listing}, headers, isPart, !isPart && unit.defined.contains("main")});
    }
    // Prose often comes between the declarations and the function that uses them.
    for (std::size_t index = 1; index < units.size() && parts.isEmpty(); ++index)
        if (const std::vector files{units[index].listing, units[index - 1].listing};
            isInline(files) && !units[index].defined.intersects(units[index - 1].defined))
            programs.push_back({{joined(files)}, headers, true, units[index].defined.contains("main"), true});
    return programs;
}

} // namespace culprit
