#include "core/input/UseOrder.h"

#include <QRegularExpression>

namespace culprit {

QByteArray withoutUseOrder(const QByteArray& ir) {
    static const QRegularExpression directive(R"(^(\n; | *)uselistorder(_bb)? .*\n)",
                                              QRegularExpression::MultilineOption);
    return QString::fromUtf8(ir).remove(directive).toUtf8();
}

} // namespace culprit
