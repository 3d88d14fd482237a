#include "core/investigation/Check.h"

#include "core/input/Compilation.h"
#include "core/oracle/RefineOracle.h"
#include "core/toolchain/Worker.h"

#include <QRegularExpression>

namespace culprit {

namespace {

QString dataLayoutOf(const QByteArray& ir) {
    static const QRegularExpression line("\ntarget datalayout = \"(.*)\"");
    return line.match(QString::fromUtf8(ir)).captured(1);
}

QSet<QString> definedFunctions(const QByteArray& ir) {
    static const QRegularExpression definition(R"(\ndefine [^@]*(@(?:"[^"]*"|[^(]*)))");
    QSet<QString> names;
    for (const auto& match : definition.globalMatch(QString::fromUtf8(ir)))
        names += match.captured(1);
    return names;
}

} // namespace

Judgement checkRefinement(const QString& beforePath, const QString& afterPath, const Toolchain& toolchain,
                          const std::stop_token& stop) {
    Worker worker(toolchain, stop);
    const auto load = [&](const QString& path, const QStringList& options = {}) {
        return normalizeIr(readIr(path), path, options, worker);
    };
    Comparison comparison{.before = load(beforePath), .after = load(afterPath)};
    // `opt -mtriple` gives a module the layout that it lacks, and optimizes it as if it always had it.
    if (const QString layout = dataLayoutOf(comparison.after);
        !layout.isEmpty() && dataLayoutOf(comparison.before).isEmpty())
        comparison.before = load(beforePath, {"-data-layout=" + layout});
    const QSet<QString> before = definedFunctions(comparison.before);
    // Alive2's users name the two sides so.
    if (before.contains("@src") && !before.contains("@tgt") && !comparison.after.contains("@src("))
        comparison.after.replace("@tgt(", "@src(");
    else if (before.contains("@src") && before.contains("@tgt") && comparison.before == comparison.after)
        comparison.after.replace("@src(", "@src.replaced(").replace("@tgt(", "@src(");
    if (!before.intersects(definedFunctions(comparison.after)))
        return {.verdict = Correctness::Undecided,
                .reason = "the two files define no function of the same name"};
    return RefineOracle().judge(comparison, worker.helper, stop);
}

} // namespace culprit
