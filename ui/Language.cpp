#include "ui/Language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QRegularExpression>
#include <QTranslator>

namespace culprit {

void useLanguage(const QLocale& locale, QObject* owner) {
    const auto install = [&](const QString& catalogue, const QString& folder) {
        auto* translator = new QTranslator(owner);
        if (translator->load(locale, catalogue, "_", folder))
            QCoreApplication::installTranslator(translator);
    };
    install("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    const QDir catalogues(":/translations");
    QStringList names = catalogues.entryList();
    names.replaceInStrings(QRegularExpression("_.*"), {}).removeDuplicates();
    for (const QString& name : std::as_const(names))
        install(name, catalogues.path());
}

} // namespace culprit
