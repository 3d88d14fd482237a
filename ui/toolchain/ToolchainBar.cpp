#include "ui/toolchain/ToolchainBar.h"

#include "core/fix/Presence.h"
#include "core/support/Error.h"
#include "core/toolchain/ToolchainBuilder.h"
#include "ui/toolchain/BuildTask.h"
#include "ui/widgets/Pane.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>

namespace culprit {

ToolchainBar::ToolchainBar(QMenu* menu, std::function<Request()> request)
    : m_request(std::move(request)), m_offer(new QWidget), m_tuning(new BuildTask),
      m_comparing(new BuildTask) {
    QLabel* pitch = plainLabel("tuningOffer", Qt::AlignVCenter);
    pitch->setText(
        tr("Tuning makes searches faster, above all on large inputs. It takes about 15 minutes on two "
           "cores, and you can go on working."));
    auto* accept = new QPushButton(tr("Tune in the background"));
    auto* decline = new QPushButton(tr("Not now"));
    auto* row = new QHBoxLayout(m_offer);
    row->setContentsMargins({});
    row->addWidget(pitch, 1);
    row->addWidget(accept);
    row->addWidget(decline);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_offer);
    m_offer->hide();
    connect(accept, &QPushButton::clicked, this, &ToolchainBar::tune);
    connect(decline, &QPushButton::clicked, m_offer, &QWidget::hide);

    menu->setTitle(tr("&Toolchain"));
    QMenu* choices = menu->addMenu(tr("&Use"));
    connect(choices, &QMenu::aboutToShow, this, [this, choices] { listToolchains(choices); });
    const auto add = [&](const QString& text, BuildTask* task, void (ToolchainBar::*action)()) {
        column->addWidget(task);
        connect(task, &BuildTask::busyChanged, menu->addAction(text, this, action), &QAction::setDisabled);
        connect(task, &BuildTask::failed, this, &ToolchainBar::tell);
    };
    add(tr("&Tune"), m_tuning, &ToolchainBar::tune);
    add(tr("&Where does it reproduce?"), m_comparing, &ToolchainBar::findWhereItReproduces);
}

void ToolchainBar::offerTuning(const Toolchain& toolchain) {
    if (toolchain.bareRunner().isEmpty() && !m_tuning->isBusy() && !std::exchange(m_hasOffered, true))
        m_offer->show();
}

void ToolchainBar::listToolchains(QMenu* menu) {
    menu->clear();
    try {
        for (const ToolchainSpec& spec : ToolchainSpec::all()) {
            QAction* choice = menu->addAction(spec.name + ": " + spec.description(), this,
                                              [this, spec] { m_chosen = spec; });
            choice->setCheckable(true);
            choice->setChecked(spec.name == m_chosen.name);
        }
    } catch (const Error& error) {
        menu->addAction(error.message())->setEnabled(false);
    }
    menu->addAction(tr("Add more with: culprit toolchain add"))->setEnabled(false);
}

void ToolchainBar::tune() {
    m_offer->hide();
    m_tuning->start([spec = m_chosen](const auto& observer, const auto& stop) {
        tuneToolchain(spec, observer, stop);
        return [] {};
    });
}

void ToolchainBar::findWhereItReproduces() {
    if (m_request().inputPath.isEmpty()) {
        tell(tr("Open an input first."));
        return;
    }
    m_comparing->start([this, request = m_request()](const auto& observer, const auto& stop) {
        QStringList lines;
        for (const auto& [name, failure, obstacle] : findPresence(request, observer, stop))
            lines += failure ? tr("%1 has the bug: %2").arg(name, failure->signature)
                     : obstacle.isEmpty()
                         ? tr("%1 does not reproduce it.").arg(name)
                         : tr("%1 could not try it: %2").arg(name, obstacle.section('\n', 0, 0));
        return [this, lines] { tell(lines.join("\n\n")); };
    });
}

void ToolchainBar::tell(const QString& text) {
    auto* box = new QMessageBox(QMessageBox::Information, "Culprit", text, QMessageBox::Ok, this);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace culprit
