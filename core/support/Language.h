#pragma once

#include <QLocale>
#include <QObject>

namespace culprit {

/// Translates from now on, for as long as `owner` lives. Text without a translation stays English.
void useLanguage(const QLocale& locale, QObject* owner);

} // namespace culprit
