#include "core/input/Pipeline.h"

#include "core/support/Error.h"
#include "core/toolchain/PassCatalog.h"

#include <QHash>
#include <QRegularExpression>

namespace culprit {
namespace {

using Elements = std::vector<PipelineElement>;

class PipelineParser {
public:
    explicit PipelineParser(QString text) : m_text(std::move(text)) {}

    Elements parse() {
        Elements elements = parseList(0);
        if (m_position < m_text.size())
            refuse(m_text[m_position] == ')' ? Message::tr("has a `)` that closes nothing")
                                             : Message::tr("lacks a comma"));
        return elements;
    }

private:
    Elements parseList(int depth) {
        // LLVM prints these with nothing inside.
        static const QRegularExpression adaptor(
            "^(module|coro-cond|cgscc|devirt|function|loop|loop-mssa)(<|$)");
        if (depth > maxPipelineNesting)
            refuse(Message::tr("is nested more than %1 deep").arg(maxPipelineNesting));
        Elements elements;
        do {
            const QString name = parseName();
            if (!consume('(')) {
                if (++m_passes > maxPipelinePasses)
                    refuse(Message::tr("has more than %1 passes").arg(maxPipelinePasses));
                elements.push_back({name, {}});
            } else if (!consume(')')) {
                Elements children = parseList(depth + 1);
                if (!consume(')'))
                    refuse(Message::tr("lacks the `)` that closes `%1(`").arg(name));
                if (!children.empty())
                    elements.push_back({name, std::move(children)});
            } else if (!name.contains(adaptor)) {
                refuse(Message::tr("has nothing inside `%1()`").arg(name));
            }
        } while (consume(','));
        return elements;
    }

    QString parseName() {
        const qsizetype start = m_position;
        while (m_position < m_text.size() && !QStringView(u",()").contains(m_text[m_position]))
            ++m_position;
        QString name = m_text.sliced(start, m_position - start).trimmed();
        if (name.isEmpty())
            refuse(Message::tr("lacks a pass name"));
        if (name.count('<') != name.count('>'))
            refuse(Message::tr("has unbalanced `<` and `>` in `%1` (parameters are separated by `;`)")
                       .arg(name));
        return name;
    }

    bool consume(QChar expected) {
        while (m_position < m_text.size() && m_text[m_position].isSpace())
            ++m_position;
        if (m_position == m_text.size() || m_text[m_position] != expected)
            return false;
        ++m_position;
        return true;
    }

    [[noreturn]] void refuse(const Message& fault) const {
        constexpr qsizetype shownContext = 40;
        const QString context = m_text.left(m_position + 1).right(shownContext);
        throw InputError(context.isEmpty() ? Message::tr("The pipeline %1.").arg(fault)
                                           : Message::tr("The pipeline %1, near `%2`.").arg(fault, context));
    }

    QString m_text;
    qsizetype m_position = 0;
    int m_passes = 0;
};

/// The unswitching after `indvars` is printed as an ordinary pass, but runs only on the rare loop for
/// which `indvars` asks for it. Left in, it would run on every loop.
QString withoutConditionalPasses(QString printed) {
    static const QRegularExpression extraUnswitch("(?<=indvars),simple-loop-unswitch<[^>]*>");
    return printed.remove(extraUnswitch);
}

QString expandedText(const Elements& elements, const std::function<QString(const QString&)>& print) {
    QStringList parts;
    for (const auto& [name, children] : elements) {
        if (!children.empty())
            parts << name + '(' + expandedText(children, print) + ')';
        else if (PassCatalog::isAlias(name))
            parts << expandedText(parsePipeline(withoutConditionalPasses(print(name))), print);
        else
            parts << name;
    }
    return parts.join(',');
}

QSet<QString> aliasLevels(const Elements& elements) {
    QSet<QString> levels;
    for (const auto& [name, children] : elements)
        if (PassCatalog::isAlias(name))
            levels << name.sliced(name.indexOf('<'));
        else
            levels += aliasLevels(children);
    return levels;
}

} // namespace

std::vector<PipelineElement> parsePipeline(const QString& passes) {
    return PipelineParser(passes).parse();
}

QString expandPipeline(const QString& passes, const std::function<QString(const QString&)>& print) {
    return expandedText(parsePipeline(passes), print);
}

QStringList expansionOptions(const QString& passes) {
    static const QHash<QString, QStringList> thresholds{
        {"<O3>",
         {"-inlinedefault-threshold=250", "-locally-hot-callsite-threshold=525",
          "-unroll-threshold-default=300"}},
        {"<Os>", {"-inlinedefault-threshold=50"}},
        {"<Oz>", {"-inlinedefault-threshold=5"}},
    };
    const QSet<QString> levels = aliasLevels(parsePipeline(passes));
    return levels.size() == 1 ? thresholds.value(*levels.begin()) : QStringList();
}

} // namespace culprit
