#include "ui/models/Spans.h"

#include "core/toolchain/PassCatalog.h"
#include "ui/models/Wording.h"

#include <QCoreApplication>

namespace culprit {
namespace {

using enum Span::Style;

Span spanOf(const PassChange& pass) {
    const QString name = withoutParameters(pass.name);
    const QString toolTip = name == pass.name ? QString() : pass.name;
    switch (pass.kind) {
    case PassChange::Kind::Inserted:
        return {'+' + name, Added, toolTip};
    case PassChange::Kind::Moved:
        return {"↔" + name, Moved, toolTip};
    case PassChange::Kind::Removed:
        return {"−" + name, Struck, toolTip};
    case PassChange::Kind::Kept:
        break;
    }
    return {name, Plain, toolTip};
}

} // namespace

QString plainText(const Spans& spans) {
    QString text;
    for (const Span& span : spans)
        text += span.text;
    return text;
}

Spans proseSpans(const QString& sentence) {
    const QStringList parts = sentence.split('`');
    if (parts.size() % 2 == 0)
        return {{sentence}};
    Spans spans;
    for (const QString& part : parts)
        spans += {part, spans.size() % 2 == 0 ? Plain : Quoted};
    return spans;
}

Spans placeSpans(const SourcePlace& place) {
    return {{shortPlace(place.path, place.line), Plain, place.path, place.path, place.line},
            {"  " + place.function}};
}

Spans diffSpans(const QString& diff) {
    // Laying out more than this would stall the window.
    constexpr qsizetype mostLines = 120;
    constexpr qsizetype longestLine = 400;
    const QList<QStringView> lines = QStringView(diff).split('\n', Qt::SkipEmptyParts);
    Spans spans;
    for (const QStringView line : lines.first(std::min(lines.size(), mostLines))) {
        const Span::Style style =
            line.startsWith('+') ? IrAdded : (line.startsWith('-') ? IrRemoved : IrKept);
        if (!line.startsWith(u"@@"))
            spans += Spans{{"\n"}, {line.left(longestLine).toString(), style}};
        else if (!spans.isEmpty())
            spans += {"\n⋯", Muted};
    }
    if (lines.size() > mostLines)
        spans +=
            {'\n' + QCoreApplication::translate("Spans", "(%1 more lines)").arg(lines.size() - mostLines),
             Muted};
    return spans;
}

Spans passSpans(const std::vector<PassChange>& passes, int longestKeptRun) {
    Spans spans;
    for (auto pass = passes.begin(); pass != passes.end();) {
        if (!spans.isEmpty())
            spans += Span{" "};
        const auto changed = std::find_if(
            pass, passes.end(), [](const PassChange& next) { return next.kind != PassChange::Kind::Kept; });
        if (changed - pass > longestKeptRun) {
            spans += {QCoreApplication::translate("Spans", "(%1 kept)").arg(changed - pass), Muted};
            pass = changed;
        } else {
            spans += spanOf(*pass++);
        }
    }
    return spans;
}

} // namespace culprit
