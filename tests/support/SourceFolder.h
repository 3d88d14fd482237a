#pragma once

#include "core/support/Files.h"
#include "tests/support/StockOpt.h"
#include "tests/support/TranslateSource.h"

#include <QTemporaryDir>

namespace culprit {

/// Holds the C and C++ programs that a test writes.
class SourceFolder {
public:
    [[nodiscard]] QString path(const QString& name) const { return m_folder.filePath(name); }

    [[nodiscard]] QString add(const QString& name, const QByteArray& text) const {
        writeFile(path(name), text);
        return path(name);
    }

    [[nodiscard]] TranslatedSource translate(const QString& name, const QByteArray& text,
                                             const QStringList& arguments = {"-O2"}) const {
        return translateSource(add(name, text), arguments, {});
    }

private:
    QTemporaryDir m_folder;
};

inline QByteArray optimizeWithStockOpt(const TranslatedSource& source) {
    return stockOpt(source.optArguments + QStringList{"-S"}, source.ir).toUtf8();
}

} // namespace culprit
