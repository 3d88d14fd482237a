#include "ui/pages/WelcomePage.h"

#include <QCommandLinkButton>
#include <QCoreApplication>
#include <QGridLayout>
#include <QLabel>

namespace culprit {

std::vector<Example> translatedExamples() {
    std::vector<Example> examples = bundledExamples();
    for (Example& example : examples)
        for (QString* text : {&example.title, &example.description})
            *text = QCoreApplication::translate("Examples", qUtf8Printable(*text));
    return examples;
}

WelcomePage::WelcomePage() {
    auto* heading = new QLabel(tr("Find where in LLVM an optimizer bug lives"));
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * 1.8);
    heading->setFont(large);
    auto* guide = new QLabel(
        tr("Open or drop a file, give the arguments with which it fails, and press Start. "
           "A bug report needs no arguments: paste or drop it. Or try one of these real LLVM 19 bugs:"));
    guide->setWordWrap(true);

    auto* grid = new QGridLayout;
    grid->setSpacing(12);
    for (const Example& example : translatedExamples()) {
        auto* button = new QCommandLinkButton(example.title, example.description);
        button->setObjectName(example.name);
        connect(button, &QAbstractButton::clicked, this, [this, example] { emit exampleChosen(example); });
        grid->addWidget(button, grid->count() / 2, grid->count() % 2);
    }

    auto* column = new QVBoxLayout;
    column->setSpacing(16);
    column->addStretch(2);
    column->addWidget(heading);
    column->addWidget(guide);
    column->addLayout(grid);
    column->addStretch(3);
    auto* centred = new QHBoxLayout(this);
    centred->addStretch(1);
    centred->addLayout(column, 4);
    centred->addStretch(1);
}

} // namespace culprit
