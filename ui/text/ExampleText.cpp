#include "ui/text/ExampleText.h"

#include <QCoreApplication>

namespace culprit {

Example translated(Example example) {
    for (QString* text : {&example.title, &example.description})
        *text = QCoreApplication::translate("Examples", qUtf8Printable(*text));
    return example;
}

} // namespace culprit
