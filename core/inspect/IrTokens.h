#pragma once

#include <QStringView>

#include <vector>

namespace culprit {

struct IrToken {
    enum class Kind { Plain, Comment, Opcode, Type, Local, Global, Literal, Attribute, Label };

    Kind kind = Kind::Plain;
    QStringView text;
};

/// Cuts one line of LLVM IR, valid or not, into pieces that together are the whole line.
std::vector<IrToken> irTokens(QStringView line);

} // namespace culprit
