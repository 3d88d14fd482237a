#pragma once

#include <QHash>
#include <QRegularExpression>
#include <QStringList>

#include <set>

namespace culprit {

/// IR text, without its comments, cut into functions, globals, types, attributes and metadata.
class ModuleParts {
public:
    explicit ModuleParts(QString text) {
        static const QRegularExpression comment(R"(^((?:[^";\n]|"[^"\n]*")*+);.*$)",
                                                QRegularExpression::MultilineOption);
        static const QRegularExpression start(R"(^(define|declare|attributes|target|[@%!$]))");
        bool inFunction = false;
        for (const QString& line : text.replace(comment, "\\1").split('\n')) {
            if (line.trimmed().isEmpty() || line.startsWith("source_filename"))
                continue;
            if (m_parts.isEmpty() || (!inFunction && line.contains(start)))
                m_parts << QString();
            m_parts.back() += QString(line).remove(trailingSpace) + '\n';
            inFunction = (inFunction || line.startsWith("define")) && line.trimmed() != "}";
        }
        for (qsizetype index = 0; index < m_parts.size(); ++index)
            note(index);
    }

    /// Such as "@f".
    [[nodiscard]] const QStringList& functions() const { return m_functions; }

    /// A module of the function and whatever it refers to.
    [[nodiscard]] QString extract(const QString& function) const {
        std::set<qsizetype> kept;
        for (QList<qsizetype> pending = m_alwaysKept + QList{m_indexOf.value(function)};
             !pending.isEmpty();) {
            const qsizetype index = pending.takeLast();
            if (!kept.insert(index).second)
                continue;
            for (const auto& use : namePattern.globalMatch(m_parts[index]))
                if (const auto found = m_indexOf.constFind(use.captured()); found != m_indexOf.cend())
                    pending << *found;
        }
        QString text;
        for (const qsizetype index : kept)
            text += m_parts[index];
        return text;
    }

private:
    void note(qsizetype index) {
        const QString& part = m_parts[index];
        const bool isFunction = part.startsWith("define") || part.startsWith("declare");
        const QString name = namePattern.match(part, isFunction ? part.indexOf('@') : 0).captured();
        if (part.startsWith("target") || name == "!llvm.module.flags")
            m_alwaysKept << index;
        else
            m_indexOf.insert(name, index);
        if (part.startsWith("define"))
            m_functions << name;
    }

    static inline const QRegularExpression namePattern{R"([@%!#$](?:[-\w.$]+|"[^"]*"))"};
    static inline const QRegularExpression trailingSpace{R"(\s+$)"};
    QStringList m_parts;
    QStringList m_functions;
    QList<qsizetype> m_alwaysKept;
    QHash<QString, qsizetype> m_indexOf;
};

} // namespace culprit
