#include "core/support/Language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

namespace culprit {

void useLanguage(const QLocale& locale, QObject* owner) {
    const auto install = [&](const QString& catalogue, const QString& folder) {
        auto* translator = new QTranslator(owner);
        if (translator->load(locale, catalogue, "_", folder))
            QCoreApplication::installTranslator(translator);
    };
    install("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    install("culprit", ":/translations");
    install("examples", ":/translations");
}

} // namespace culprit
