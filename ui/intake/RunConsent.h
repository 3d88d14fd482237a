#pragma once

#include "core/toolchain/ToolchainSpec.h"

#include <QObject>

namespace culprit {

class Draft;
class Session;

/// Stands between a reopened investigation and anything that runs it: finds it a toolchain, and asks the user
/// about whatever it names beyond its own IR.
class RunConsent : public QObject {
    Q_OBJECT

public:
    RunConsent(Session& session, const Draft& draft, QWidget& dialogParent);

    /// Calls `run` once the session has a toolchain, and never if the user declines or moves on.
    void request(const std::function<void()>& run);

private:
    /// Readies the session if the user agrees.
    void ask(const QString& question, const QString& verb, bool trusted);

    Session& m_session;
    const Draft& m_draft;
    QWidget& m_dialogParent;
    ToolchainSpec m_toolchain;
    std::function<void()> m_run;
};

} // namespace culprit
