#pragma once

#include "core/input/Examples.h"

#include <QWidget>

namespace culprit {

/// The bundled examples, in the user's language.
std::vector<Example> translatedExamples();

/// What the window shows before a search: how to begin, and the examples.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    WelcomePage();

signals:
    void exampleChosen(const culprit::Example& example);
};

} // namespace culprit
