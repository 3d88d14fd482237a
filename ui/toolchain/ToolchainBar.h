#pragma once

#include "core/investigation/Request.h"
#include "core/toolchain/Toolchain.h"

#include <QWidget>

class QMenu;

namespace culprit {

class BuildTask;

/// Chooses among the toolchains, and offers to tune one. It takes no room unless it offers or builds.
class ToolchainBar : public QWidget {
    Q_OBJECT

public:
    /// Fills the menu. `request` gives what the window's fields say.
    ToolchainBar(QMenu* menu, std::function<Request()> request);

    [[nodiscard]] const ToolchainSpec& chosen() const { return m_chosen; }
    /// Once for each window, and only if that toolchain is not tuned.
    void offerTuning(const Toolchain& toolchain);

private:
    void listToolchains(QMenu* menu);
    void tune();
    void findWhereItReproduces();
    void tell(const QString& text);

    ToolchainSpec m_chosen;
    std::function<Request()> m_request;
    bool m_hasOffered = false;
    QWidget* m_offer;
    BuildTask* m_tuning;
    BuildTask* m_comparing;
};

} // namespace culprit
