#pragma once

#include "core/model/Request.h"
#include "core/model/StockTools.h"

#include <QCommandLineParser>

namespace culprit::cli {

/// A command's options, with `--help` and errors handled. If it names no positionals, it takes none.
class Options {
public:
    Options(const QString& command, const QString& positionals, const QString& description,
            const QList<QCommandLineOption>& options, const QStringList& arguments);

    /// Throws InputError unless there are exactly `count`.
    [[nodiscard]] QStringList positionals(int count) const;
    [[nodiscard]] bool has(const QString& name) const { return m_parser.isSet(name); }
    [[nodiscard]] QString text(const QString& name) const { return m_parser.value(name); }
    [[nodiscard]] QStringList texts(const QString& name) const { return m_parser.values(name); }
    /// Prints the one or the other, as `--json` says.
    void printResult(const QJsonObject& json, const QString& text) const;

    [[nodiscard]] QString storePath() const;
    [[nodiscard]] std::optional<int> jobs() const;
    /// Copies what `limitOptions` say into the request.
    void applyLimits(Request& request) const;
    /// The index of the option's value among `choices`.
    [[nodiscard]] int choice(const QString& name, const QStringList& choices) const;
    [[nodiscard]] std::optional<double> number(const QString& name, double lowest, double highest) const;
    [[nodiscard]] std::optional<int> wholeNumber(const QString& name, int lowest,
                                                 int highest = INT_MAX) const;

private:
    QCommandLineParser m_parser;
    QString m_usage;
};

inline const QCommandLineOption jobsOption{"jobs", "Number of workers (default: one per core).", "N"};
inline const QList<QCommandLineOption> limitOptions{
    {"budget", "Search for at most this long.", "SECONDS"},
    {"evaluations", "Try this many variants, even once the ranking is stable.", "N"},
    jobsOption};
inline const QCommandLineOption toolchainOption{"toolchain", "The LLVM to use.", "NAME", llvmRelease};
inline const QCommandLineOption jsonOption{"json", "Print the result as JSON."};
inline const QCommandLineOption storeOption{
    "db", "Keep investigations in this file instead of the default one.", "FILE"};

} // namespace culprit::cli
