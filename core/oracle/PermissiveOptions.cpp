#include "core/oracle/PermissiveOptions.h"

#include <QRegularExpression>

namespace culprit {

QString permissiveOptionAmong(const QStringList& arguments) {
    static const QStringList options{
        // These skip a check, or assume what the IR does not say.
        "adce-remove-loops", "attributor-assume-closed-world", "da-disable-delinearization-checks",
        "enable-double-float-shrink", "enable-unsafe-globalsmodref-alias-results",
        "loop-flatten-assume-no-overflow", "matrix-allow-contract", "whole-program-visibility",
        // These change the attributes of functions.
        "denormal-fp-math", "denormal-fp-math-f32", "enable-(unsafe|approx-func)-fp-math",
        "enable-no-(infs|nans|signed-zeros)-fp-math", "force-(remove-)?attribute", "forceattrs-csv-path"};
    static const QRegularExpression option("^--?(" + options.join('|') + ")(?:$|=(?!(?i:false|0)$))");
    // These change which symbols other modules can reach.
    static const QRegularExpression pass("^--?(?:passes=(?:.*[,(])?)?(internalize|metarenamer)(?:$|[,)<])");
    for (const QString& argument : arguments) {
        if (const auto match = option.match(argument); match.hasMatch())
            return '-' + match.captured(1);
        if (const auto match = pass.match(argument); match.hasMatch())
            return match.captured(1);
    }
    return {};
}

} // namespace culprit
