#pragma once

#include "core/inspect/IrTokens.h"
#include "ui/models/Spans.h"

#include <QPalette>
#include <QTextCharFormat>

namespace culprit {

QFont codeFont();

/// Only what differs from text in this palette and font.
QTextCharFormat formatOf(Span::Style style, const QPalette& palette, const QFont& font);

QColor inkOf(IrToken::Kind kind, const QPalette& palette);
bool isBold(IrToken::Kind kind);

/// Behind whole lines of a diff.
QColor addedPaper(const QPalette& palette);
QColor removedPaper(const QPalette& palette);

} // namespace culprit
