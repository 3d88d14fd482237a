#pragma once

class QLocale;
class QObject;

namespace culprit {

/// Translates the widgets made from now on, for as long as `owner` lives. Text without a translation
/// stays English.
void useLanguage(const QLocale& locale, QObject* owner);

} // namespace culprit
