#pragma once

#include <QObject>

class QMenu;

namespace culprit {

/// The language and the colours that the user has chosen. It applies them, and remembers them.
class Appearance : public QObject {
    Q_OBJECT

public:
    Appearance();

    void addMenus(QMenu& parent);

signals:
    /// Widgets made from now on are in the new language.
    void languageChanged();

private:
    struct Choice {
        /// Empty to follow the system.
        QString value;
        QString text;
    };

    void addChoices(QMenu& menu, const QString& key, const QList<Choice>& choices,
                    const std::function<void()>& apply);
    void applyLanguage();

    std::unique_ptr<QObject> m_translators;
};

} // namespace culprit
