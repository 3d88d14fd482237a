#include "core/input/OptArguments.h"

#include "core/input/Sequence.h"
#include "core/support/Error.h"

#include <QHash>
#include <QRegularExpression>

namespace culprit {
namespace {

/// Every pipeline already uses these.
const QSet<QString> defaultAliasAnalyses{"aa",   "basicaa",        "basic-aa",
                                         "tbaa", "scoped-noalias", "scoped-noalias-aa"};

const QHash<QString, QString> renamedPasses{
    {"constprop", "instsimplify"},
    {"die", "dce"},
    {"early-cse-memssa", "early-cse<memssa>"},
    {"flattencfg", "flatten-cfg"},
    {"functionattrs", "function-attrs"},
    // The legacy pass never checked that it had reached a fixpoint.
    {"instcombine", "instcombine<no-verify-fixpoint>"},
    {"ipconstprop", "ipsccp"},
    {"loop-extract-single", "loop-extract<single>"},
    {"loop-unswitch", "simple-loop-unswitch<nontrivial>"},
    {"loweratomic", "lower-atomic"},
    {"lowerinvoke", "lower-invoke"},
    {"lowerswitch", "lower-switch"},
    {"post-inline-ee-instrument", "ee-instrument<post-inline>"},
    {"prune-eh", "function-attrs"},
    {"rpo-functionattrs", "rpo-function-attrs"},
    {"scalarrepl", "sroa"},
};

bool looksLikeValue(const QString& argument) {
    return !namesInput(argument) && (!argument.startsWith('-') || argument[1].isDigit());
}

class ArgumentReader {
public:
    ArgumentReader(QStringList arguments, const PassCatalog& catalog)
        : m_remaining(std::move(arguments)), m_catalog(catalog) {}

    OptArguments read() {
        while (!m_remaining.isEmpty())
            readArgument(m_remaining.takeFirst());
        endLegacyRun();
        if (m_pipelines.isEmpty())
            refuseNoPasses();
        // Each part is wrapped according to its own first pass before the parts are joined.
        QStringList wrapped;
        for (const QString& pipeline : m_pipelines)
            wrapped << pipelineText(parseSequence(pipeline, m_catalog));
        m_result.passes = m_pipelines.size() == 1 ? m_pipelines.front() : wrapped.join(',');
        if (!m_result.legacyFlags.isEmpty())
            m_result.notes << Message::tr("Read `%1` as `-passes=%2`.")
                                  .arg(m_result.legacyFlags.join(' '), m_result.passes);
        if (!m_ignored.isEmpty())
            m_result.notes << Message::tr(
                                  "Ignored `%1`: Culprit decides what opt prints, writes and verifies.")
                                  .arg(m_ignored.join(' '));
        return m_result;
    }

private:
    void readArgument(const QString& argument) {
        static const QRegularExpression option("^--?([^=-][^=]*)(?:=(.*))?$",
                                               QRegularExpression::DotMatchesEverythingOption);
        if (namesInput(argument)) {
            m_result.notes
                << Message::tr("Ignored `%1`: the input is given apart from opt's arguments.").arg(argument);
            return;
        }
        const auto match = option.match(argument);
        if (!match.hasMatch())
            throw InputError(Message::tr("`%1` is not an option of opt. Passes are given as `-passes=NAMES`.")
                                 .arg(argument));
        const QString name = match.captured(1);
        const bool hasValue = match.hasCaptured(2);
        const auto value = [&] { return hasValue ? match.captured(2) : takeValue(argument); };
        const bool valueFollows =
            !hasValue && (name == "o" || name == "mattr" ||
                          (!m_remaining.isEmpty() && looksLikeValue(m_remaining.front())));
        const QString levelAlias = "default<" + name + '>';

        if (name == "passes" || name == "p")
            addPipeline(value());
        else if (PassCatalog::isAlias(levelAlias))
            addPipeline(levelAlias);
        else if (!hasValue && readLegacyFlag(argument, name))
            return;
        else if (concernsOptOutput(name))
            ignore(argument, valueFollows ? value() : QString());
        else if (valueFollows)
            m_result.options << argument + '=' + value();
        else
            m_result.options << argument;
    }

    void ignore(const QString& option, const QString& value) {
        static const QRegularExpression diagnostic("^(debug(-only)?|pass-remarks(-missed|-analysis)?)$");
        const auto joinedBy = [&](char separator) {
            return value.isEmpty() ? option : option + separator + value;
        };
        m_ignored << joinedBy(' ');
        if (nameOfOption(option).contains(diagnostic))
            m_result.diagnostics << joinedBy('=');
    }

    QString takeValue(const QString& option) {
        if (m_remaining.isEmpty())
            throw InputError(Message::tr("`%1` needs a value.").arg(option));
        return m_remaining.takeFirst();
    }

    bool readLegacyFlag(const QString& argument, const QString& name) {
        if (!defaultAliasAnalyses.contains(name)) {
            QString pass = renamedPasses.value(name, name);
            if (!m_catalog.level(pass))
                pass = "require<" + name + '>';
            if (!m_catalog.level(pass))
                return false;
            m_legacyRun.push_back(insertableStep(pass, m_catalog));
        }
        m_result.legacyFlags << argument;
        return true;
    }

    void addPipeline(const QString& passes) {
        endLegacyRun();
        m_pipelines << passes.trimmed();
    }

    void endLegacyRun() {
        if (!m_legacyRun.empty())
            m_pipelines << pipelineText(std::exchange(m_legacyRun, {}));
    }

    [[noreturn]] void refuseNoPasses() const {
        Messages sentences{
            Message::tr("No passes were given. Add those that fail, such as `-passes=sroa,gvn` or `-O2`. For "
                        "a bug in code generation, use `--tool llc`.")};
        for (const QString& option : m_result.options)
            if (!option.contains('='))
                sentences += Message::tr("`%1` is not a pass that `opt --print-passes` lists.").arg(option);
        throw InputError(Message::sentences(sentences));
    }

    QStringList m_remaining;
    const PassCatalog& m_catalog;
    OptArguments m_result;
    QStringList m_pipelines;
    QStringList m_ignored;
    Sequence m_legacyRun;
};

} // namespace

bool concernsOptOutput(const QString& name) {
    static const QRegularExpression pattern(QRegularExpression::anchoredPattern(
        "[Sfho]|analyze|version|help.*|stats.*|time-.*|enable-new-pm|verify-each|disable-(output|verify)|"
        "debug(-only|-pass|-pass-manager)?|module-(hash|summary)|thinlto-(bc|split-lto-unit)|"
        "(print|pass-remarks|filter-print)-.*|pass-remarks|(.*-)?(dot|dump|view|export)(-.*)?|"
        ".*-write-(summary|mapping)|(info-output|thin-link-bitcode)-file|opt-bisect-print-ir-path|"
        "exec-on-ir-change"));
    return pattern.match(name).hasMatch();
}

bool namesInput(const QString& argument) {
    return argument == "-" ||
           (!argument.startsWith('-') && (argument.endsWith(".ll") || argument.endsWith(".bc")));
}

QString nameOfOption(const QString& argument) {
    return argument.section('=', 0, 0).mid(argument.startsWith("--") ? 2 : 1);
}

bool namesPasses(const QString& argument, const PassCatalog& catalog) {
    const QString name = nameOfOption(argument);
    if (argument.contains('='))
        return name == "passes" || name == "p";
    return PassCatalog::isAlias("default<" + name + '>') || catalog.level(renamedPasses.value(name, name));
}

OptArguments parseOptArguments(const QStringList& arguments, const PassCatalog& catalog) {
    return ArgumentReader(arguments, catalog).read();
}

} // namespace culprit
