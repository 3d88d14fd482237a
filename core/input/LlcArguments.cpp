#include "core/input/LlcArguments.h"

#include "core/input/OptArguments.h"
#include "core/support/Error.h"

namespace culprit {

LlcArguments parseLlcArguments(QStringList arguments) {
    LlcArguments result;
    QStringList ignored;
    while (!arguments.isEmpty()) {
        QString argument = arguments.takeFirst();
        if (!argument.startsWith('-') && !namesInput(argument))
            throw InputError(Message::tr("`%1` is not an option of llc.").arg(argument));
        const QString name = nameOfOption(argument);
        const bool mayHaveValue = !namesInput(argument) && !argument.contains('=') && !arguments.isEmpty();
        if (mayHaveValue && (name == "o" || name == "mattr" ||
                             (!arguments.front().startsWith('-') && !namesInput(arguments.front()))))
            argument += '=' + arguments.takeFirst();
        (namesInput(argument) || concernsOptOutput(name) || name.startsWith("split-dwarf") ? ignored
                                                                                           : result.options)
            << argument;
    }
    if (!ignored.isEmpty())
        result.notes
            << Message::tr("Ignored `%1`: Culprit decides what llc reads and writes.").arg(ignored.join(' '));
    return result;
}

} // namespace culprit
