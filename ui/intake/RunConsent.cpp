#include "ui/intake/RunConsent.h"

#include "core/support/Error.h"
#include "ui/intake/Draft.h"
#include "ui/session/Session.h"
#include "ui/widgets/PageParts.h"

namespace culprit {

RunConsent::RunConsent(Session& session, const Draft& draft, QWidget& dialogParent)
    : m_session(session), m_draft(draft), m_dialogParent(dialogParent) {
    connect(&session, &Session::needsTrust, this, [this](const Message& message) {
        ask(message.translated() + "\n\n" +
                tr("These can do anything that you can on this computer. Go on only if you trust whoever "
                   "made the file."),
            tr("&Trust and run"), true);
    });
    connect(&session, &Session::changed, this, [this] {
        if (m_session.state() == Session::State::Idle)
            m_run = nullptr;
    });
}

void RunConsent::request(const std::function<void()>& run) {
    if (m_session.toolchain()) {
        run();
        return;
    }
    m_run = run;
    try {
        m_toolchain = toolchainOf(m_session.snapshot());
        m_session.ready(m_toolchain, false, m_run);
    } catch (const InputError&) {
        m_toolchain = m_draft.toolchain();
        ask(tr("This investigation was made with the toolchain “%1”, which this computer does not have. It "
               "can be run with “%2”, where the bug may be different or absent.")
                .arg(m_session.snapshot().toolchain, m_toolchain.name),
            tr("&Use that one"), false);
    }
}

void RunConsent::ask(const QString& question, const QString& verb, bool trusted) {
    // An answer holds only for the investigation that it was asked about.
    confirm(&m_dialogParent, question, verb, [this, trusted] {
        if (m_run)
            m_session.ready(m_toolchain, trusted, m_run);
    });
}

} // namespace culprit
