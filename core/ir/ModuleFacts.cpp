#include "core/ir/ModuleFacts.h"

#include "core/ir/IrCache.h"
#include "core/support/Json.h"

#include <QHash>

namespace culprit {

const ModuleFacts::Function* ModuleFacts::function(const QString& name) const {
    const auto found = std::ranges::find(functions, name, &Function::name);
    return found == functions.end() ? nullptr : &*found;
}

bool ModuleFacts::isRecursive() const {
    // Takes away the functions that nothing left calls. Those of a cycle stay.
    QHash<QString, int> callers;
    QHash<QString, const Function*> left;
    for (const Function& caller : functions) {
        left[caller.name] = &caller;
        for (const QString& callee : caller.callees)
            ++callers[callee];
    }
    QStringList uncalled = left.keys();
    uncalled.removeIf([&](const QString& name) { return callers.contains(name); });
    while (!uncalled.isEmpty())
        if (const Function* caller = left.take(uncalled.takeLast()))
            for (const QString& callee : caller->callees)
                if (--callers[callee] == 0)
                    uncalled += callee;
    return !left.isEmpty();
}

std::shared_ptr<const ModuleFacts> factsOf(const QByteArray& ir, IrHelper& helper) {
    static IrCache<std::shared_ptr<const ModuleFacts>> known;
    const QByteArray key = irDigest(ir) + helper.tools().helper.toUtf8();
    if (const auto facts = known.find(key))
        return *facts;
    const QJsonObject reply = helper.call("describe", {{"ir", QString::fromUtf8(ir)}});
    const auto names = [](const QJsonValue& list) { return list.toVariant().toStringList(); };
    auto facts = std::make_shared<const ModuleFacts>(
        ModuleFacts{.triple = reply["triple"].toString(),
                    .dataLayout = reply["dataLayout"].toString(),
                    .functions = vectorOf(reply["functions"],
                                          [&](const QJsonValue& function) {
                                              return ModuleFacts::Function{function["name"].toString(),
                                                                           function["parameters"].toInt(),
                                                                           names(function["calls"])};
                                          }),
                    .externals = names(reply["externals"]),
                    .namedMetadata = names(reply["namedMetadata"]),
                    .isPic = reply["isPic"].toBool(),
                    .hasThreadLocals = reply["hasThreadLocals"].toBool(),
                    .hasInlineAssembly = reply["hasInlineAssembly"].toBool(),
                    .hasFastMath = reply["hasFastMath"].toBool(),
                    .hasUndef = reply["hasUndef"].toBool(),
                    .hasScalableVectors = reply["hasScalableVectors"].toBool(),
                    .hasStackAddressSpaces = reply["hasStackAddressSpaces"].toBool()});
    known.insert(key, facts, ir.size());
    return facts;
}

} // namespace culprit
