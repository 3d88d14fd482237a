#include "core/support/Language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

namespace culprit {

void useLanguage(const QLocale& locale, QObject* owner) {
    const auto install = [&](const QString& catalogue, const QString& folder) {
        auto* translator = new QTranslator(owner);
        // English has no catalogue, so Qt would pass over it for a language that the user likes less.
        for (const QString& name : locale.uiLanguages()) {
            if (QLocale(name).language() == QLocale::English)
                return;
            if (translator->load(QLocale(name), catalogue, "_", folder)) {
                QCoreApplication::installTranslator(translator);
                return;
            }
        }
    };
    install("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    install("culprit", ":/translations");
    install("examples", ":/translations");
}

} // namespace culprit
