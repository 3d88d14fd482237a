// Reads reports that repeat one or two awkward words, and prints those that cost the most CPU time for their
// size. With four times the words, a reader that is linear takes four times as long.
#include "core/report/Claim.h"
#include "core/report/OtherLanguages.h"
#include "core/report/ReportCommands.h"
#include "core/report/ReportedProgram.h"
#include "core/report/Respelling.h"
#include "core/report/TargetHints.h"
#include "core/toolchain/Toolchain.h"

#include <QCoreApplication>
#include <QTextStream>

#include <ctime>

using namespace culprit;

namespace {

const QStringList openings{
    "", "```\n", "```c\n;", "opt -passes=", "define void @f() {\n", "define void @f() {}\ndeclare "};
const QStringList words{" ",
                        "\n",
                        "`",
                        "~",
                        ":",
                        "@",
                        ";",
                        "\"",
                        "'",
                        "(",
                        ")",
                        "<",
                        ">",
                        "-",
                        "a",
                        "a(",
                        "()",
                        "> ",
                        "&lt;",
                        "</a>",
                        "<pre ",
                        "\x1b[",
                        "\r\n",
                        "cat ",
                        "$ ",
                        "opt -a ",
                        "opt ",
                        "clang -O2 ",
                        "-passes=",
                        ",\n",
                        "\\\n",
                        "\n-a",
                        "`-a",
                        "define ",
                        "declare ",
                        "@llvm.masked.load(",
                        "@llvm.lifetime.",
                        "memory(errnomem",
                        " captures(",
                        "f0x0 ",
                        "GVNPass ",
                        "```\nint f() {}\n```\n",
                        "define void @f() {}\n",
                        "; opt ",
                        "= fpext fast",
                        "llc a.ll | ",
                        "a.c ",
                        "int a ",
                        "{",
                        "wrong ",
                        "\n \n",
                        "clang: ",
                        "a.h:1: ",
                        "echo '",
                        "a-"};

double secondsToRead(const QString& text, const PassCatalog& catalog) {
    const std::clock_t start = std::clock();
    const ReportLines lines = splitReport(text);
    std::vector<Listing> listings = findListings(lines);
    findCommands(lines, catalog);
    findClaim(lines);
    findOtherLanguage(lines);
    tripleForReport(lines);
    // No more are read.
    listings.resize(std::min<std::size_t>(listings.size(), 50));
    groupListings(listings);
    if (!listings.empty())
        respell(listings.front().code);
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    constexpr qsizetype characters = 25'000;
    const Toolchain toolchain = Toolchain::prepare();
    std::vector<std::tuple<double, QString, QString>> costs;
    const auto cost = [&](const QString& opening, const QString& word, qsizetype size) {
        return secondsToRead(opening + word.repeated(size / word.size()) + "x`x", toolchain.passes());
    };
    for (const QString& opening : openings)
        for (const QString& word : words)
            costs.emplace_back(cost(opening, word, characters), opening, word);
    std::ranges::sort(costs, std::greater{});
    costs.resize(12);
    QTextStream out(stdout);
    out << "ms at 25,000 characters, at 100,000, at 400,000\n";
    for (const auto& [seconds, opening, word] : costs)
        out << qRound(1000 * seconds) << '\t' << qRound(1000 * cost(opening, word, 4 * characters)) << '\t'
            << qRound(1000 * cost(opening, word, 16 * characters)) << '\t'
            << QString(opening + '[' + word + ']').replace('\n', "\\n") << Qt::endl;
}
