#pragma once

#include "ui/widgets/CodeView.h"

namespace culprit {

/// Highlighted LLVM IR, which can be one side of a comparison. Lines count from 0.
class IrView : public CodeView {
public:
    enum class Side { Before, After };

    explicit IrView(const QString& objectName, Side side = Side::After);

    void setIr(const QString& ir);
    void markLines(int first, int count);
    /// Stresses the part of a line that `other` lacks, between what they begin and end with alike.
    void markDifference(int line, const QString& other);
    /// Empty rows that keep the two sides level.
    void padBefore(int line, int rows);

protected:
    void applyPalette() override;

private:
    Side m_side;
};

} // namespace culprit
