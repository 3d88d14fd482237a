#include "app/cli/Options.h"

#include "app/cli/Terminal.h"
#include "core/store/Store.h"
#include "core/support/Error.h"

namespace culprit::cli {

Options::Options(const QString& command, const QString& positionals, const QString& description,
                 const QList<QCommandLineOption>& options, const QStringList& arguments)
    : m_usage(QString("Usage: culprit %1 [options] %2").arg(command, positionals)) {
    m_parser.setApplicationDescription(description);
    // So that one of opt's options, put before the `--`, is refused by name and not letter by letter.
    m_parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    m_parser.addOptions(options);
    m_parser.addOption({{"h", "help"}, "Show this help."});
    if (!m_parser.parse(QStringList{command} + arguments))
        throw InputError(Message::lines(
            {Message::sentences({Message::verbatim(m_parser.errorText()),
                                 positionals.contains("-- ARGS") && !m_parser.unknownOptionNames().isEmpty()
                                     ? Message::tr("Arguments for opt or clang go after `--`.")
                                     : Message()}),
             Message::verbatim(m_usage)}));
    if (has("help")) {
        print(m_usage + '\n' + m_parser.helpText().section('\n', 1));
        std::exit(0);
    }
    if (positionals.isEmpty())
        std::ignore = this->positionals(0);
}

QStringList Options::positionals(int count) const {
    if (m_parser.positionalArguments().size() != count)
        throw InputError(Message::verbatim(m_usage));
    return m_parser.positionalArguments();
}

void Options::printResult(const QJsonObject& json, const QString& text) const {
    if (has("json"))
        printJson(json);
    else
        print(text);
}

QString Options::storePath() const {
    if (has("db") && text("db").isEmpty())
        throw InputError(Message::tr("--db takes the name of a file."));
    return has("db") ? text("db") : Store::defaultPath();
}

std::optional<int> Options::jobs() const {
    constexpr int maxJobs = 256;
    return wholeNumber("jobs", 1, maxJobs);
}

void Options::applyLimits(Request& request) const {
    constexpr double maxSeconds = 1e6;
    request.budgetSeconds = number("budget", 0, maxSeconds);
    request.evaluations = wholeNumber("evaluations", 0);
    request.jobs = jobs();
}

int Options::choice(const QString& name, const QStringList& choices) const {
    if (!choices.contains(text(name)))
        throw InputError(
            Message::tr("--%1 takes one of %2, not \"%3\".").arg(name, choices.join(", "), text(name)));
    return static_cast<int>(choices.indexOf(text(name)));
}

std::optional<double> Options::number(const QString& name, double lowest, double highest) const {
    if (!has(name))
        return std::nullopt;
    bool valid = false;
    const double value = text(name).toDouble(&valid);
    if (!valid || !(value >= lowest && value <= highest))
        throw InputError(
            Message::tr("--%1 takes a number from %2 to %3, not \"%4\".")
                .arg(name, QString::number(lowest, 'g', 12), QString::number(highest, 'g', 12), text(name)));
    return value;
}

std::optional<int> Options::wholeNumber(const QString& name, int lowest, int highest) const {
    const std::optional<double> value = number(name, lowest, highest);
    if (value && *value != std::floor(*value))
        throw InputError(Message::tr("--%1 takes a whole number, not \"%2\".").arg(name, text(name)));
    return value;
}

} // namespace culprit::cli
