#pragma once

#include "core/ir/IrHelper.h"

#include <QStringList>

#include <memory>
#include <vector>

namespace culprit {

/// What LLVM's own reader finds in a module. Names are without `@` and quotes.
struct ModuleFacts {
    struct Function {
        QString name;
        int parameters = 0;
        /// Those that it calls directly.
        QStringList callees;
    };

    /// Empty if it has none.
    QString triple;
    QString dataLayout;
    /// Those that it defines, in order.
    std::vector<Function> functions;
    /// The functions and variables that it only declares.
    QStringList externals;
    QStringList namedMetadata;
    bool isPic = false;
    bool hasThreadLocals = false;
    bool hasInlineAssembly = false;
    /// Flags that let the optimizer round differently.
    bool hasFastMath = false;
    bool hasUndef = false;
    bool hasScalableVectors = false;
    bool hasStackAddressSpaces = false;

    /// Null unless it is defined.
    [[nodiscard]] const Function* function(const QString& name) const;
    [[nodiscard]] bool definesMain() const { return function("main") != nullptr; }
    /// Whether some function calls itself, directly or through others.
    [[nodiscard]] bool isRecursive() const;
};

/// Asks the helper once for each text. Throws HelperError if that is not valid IR.
std::shared_ptr<const ModuleFacts> factsOf(const QByteArray& ir, IrHelper& helper);

} // namespace culprit
