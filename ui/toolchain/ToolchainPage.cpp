#include "ui/toolchain/ToolchainPage.h"

#include "core/support/Error.h"
#include "core/toolchain/CacheUpkeep.h"
#include "core/toolchain/ToolchainBuilder.h"
#include "ui/session/Settings.h"
#include "ui/toolchain/AddToolchainDialog.h"
#include "ui/widgets/PageParts.h"
#include "ui/widgets/ProgressRow.h"
#include "ui/widgets/TextView.h"

#include <QHeaderView>

namespace culprit {
namespace {

constexpr auto chosenKey = "toolchain";

/// The default, if the one that was chosen has gone.
ToolchainSpec rememberedChoice() {
    const QString name = userSettings().value(chosenKey).toString();
    try {
        const std::vector<ToolchainSpec> specs = ToolchainSpec::all();
        const auto found = std::ranges::find(specs, name, &ToolchainSpec::name);
        return found == specs.end() ? ToolchainSpec() : *found;
    } catch (const InputError&) {
        return {};
    }
}

std::vector<ToolchainRow> listToolchains(bool measured) {
    std::vector<ToolchainRow> rows;
    for (const ToolchainSpec& spec : ToolchainSpec::all()) {
        const ToolchainCache cache = ToolchainCache::locate(spec);
        rows.push_back({spec, stateOf(cache), measured ? std::optional(bytesOnDisk(cache)) : std::nullopt});
    }
    return rows;
}

} // namespace

ToolchainPage::ToolchainPage(ToolchainTasks& tasks, std::function<Request()> request)
    : m_tasks(tasks), m_chosen(rememberedChoice()), m_wanted(m_chosen.name), m_request(std::move(request)),
      m_model(new ToolchainModel(this)), m_table(new TableView("toolchains")),
      m_advice(paragraph("toolchainAdvice")), m_result(new TextView("toolchainOutcome", tr("Outcome"))) {
    m_model->setChosen(m_chosen.name);
    m_table->setModel(m_model);
    m_table->fitColumn(ToolchainModel::NameColumn, "a-name-of-your-own");
    m_table->fitColumn(ToolchainModel::UseColumn, {});
    m_table->fitColumn(ToolchainModel::StateColumn, "Ready, tuned    ");
    m_table->horizontalHeader()->setStretchLastSection(true);
    m_table->setMaximumHeight(9 * m_table->verticalHeader()->defaultSectionSize());

    QLabel* purpose = paragraph(
        {}, tr("A toolchain is an LLVM whose optimizer is rebuilt with assertions, and with probes that tell "
               "Culprit which lines a run executes. You need one for each LLVM that you investigate."));
    QLabel* cost = paragraph(
        {}, tr("Building one takes 5 to 10 minutes on two cores and 1 to 2 GB in your cache folder. It needs "
               "no root, and you can stop and resume it. The tour and saved investigations need none."));
    setLayout(vbox({pageTitle(tr("Toolchains")),
                    purpose,
                    cost,
                    spacer(12),
                    sectionTitle(tr("&Your toolchains"), m_table),
                    {m_table, 100},
                    buttonRow(),
                    m_advice,
                    spacer(12),
                    new ProgressRow(tasks.working),
                    new ProgressRow(tasks.tuning),
                    {m_result, 100},
                    spring(1)},
                   {pageMargins}));
    for (ProgressTask* task : {&tasks.working, &tasks.tuning}) {
        connect(task, &ProgressTask::changed, this, [this] { emit activityChanged(activity()); });
        connect(task, &ProgressTask::resultChanged, this, [this] {
            reloadList();
            showResults();
        });
    }
    setFocusProxy(m_table);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &ToolchainPage::refresh);
    connect(m_table, &TableView::activated, m_use, &QPushButton::click);
    showResults();
}

QString ToolchainPage::activity() const {
    return activityOf(m_tasks.working.isBusy() ? m_tasks.working : m_tasks.tuning);
}

void ToolchainPage::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    reloadList();
}

QLayout* ToolchainPage::buttonRow() {
    m_build = pushButton("buildToolchain", {}, this, [this] { build(current()->spec); });
    m_use = pushButton("useToolchain", tr("Use for searches"), this, [this] { choose(current()->spec); });
    m_tune = pushButton("tuneToolchain", tr("Tune"), this, [this] { tune(current()->spec); });
    m_remove = pushButton("removeToolchain", tr("Remove…"), this, [this] { askToRemove(current()->spec); });
    m_where = pushButton("whereToolchain", tr("Where does it reproduce?"), this,
                         [this] { findWhereItReproduces(); });
    m_where->setToolTip(tr("Try the open input on each toolchain"));
    m_add = pushButton("addToolchain", tr("Add a toolchain…"), this, [this] { askWhatToAdd(); });
    return hbox({m_build, m_use, m_tune, m_remove, spring(), m_where, m_add});
}

std::optional<ToolchainRow> ToolchainPage::current() const {
    const QModelIndex index = m_table->currentIndex();
    return index.isValid() ? std::optional(m_model->rows()[index.row()]) : std::nullopt;
}

void ToolchainPage::reloadList() {
    // The sizes take longer, so the list does not wait for them.
    for (const bool measured : {false, true})
        m_jobs.run(
            [this, measured](const std::stop_token&) {
                return [this, rows = listToolchains(measured)] { showList(rows); };
            },
            [this](const Message& error) { tell(error.translated()); });
}

void ToolchainPage::showList(const std::vector<ToolchainRow>& rows) {
    m_model->setRows(rows);
    const auto placeOf = [&](const QString& name) {
        return static_cast<int>(
            std::ranges::find(rows, name, [](const ToolchainRow& row) { return row.spec.name; }) -
            rows.begin());
    };
    if (placeOf(m_chosen.name) == std::ssize(rows))
        choose({});
    if (placeOf(m_wanted) < std::ssize(rows))
        m_table->selectRow(placeOf(std::exchange(m_wanted, {})));
    else if (!current())
        m_table->selectRow(placeOf(m_chosen.name));
    refresh();
}

void ToolchainPage::refresh() {
    using enum ToolchainState;
    const std::optional<ToolchainRow> row = current();
    const ToolchainState state = row ? row->state : NotBuilt;
    const bool isFree = !m_tasks.working.isBusy();
    m_build->setText(state == PartlyBuilt ? tr("Resume") : state == OutOfDate ? tr("Update") : tr("Build"));
    m_build->setEnabled(row && isFree && state < Ready);
    m_use->setEnabled(row && row->spec.name != m_chosen.name);
    m_tune->setEnabled(state == Ready && !m_tasks.tuning.isBusy());
    m_remove->setEnabled(row && isFree && !m_tasks.tuning.isBusy() &&
                         (state != NotBuilt || row->spec.name != llvmRelease));
    m_add->setEnabled(isFree);
    m_where->setEnabled(isFree);
    showText(m_advice, row && isFree && !m_tasks.tuning.isBusy() ? advice() : QString());
}

QString ToolchainPage::advice() const {
    switch (current()->state) {
    case ToolchainState::NotBuilt:
        return tr("Build it now, or leave that to the first search that uses it.");
    case ToolchainState::PartlyBuilt:
        return tr("Its build has not finished. What was compiled is kept.");
    case ToolchainState::OutOfDate:
        return tr(
            "Its source or Culprit has changed. The next search that uses it rebuilds only what it must.");
    case ToolchainState::Ready:
        return tr("Tuning makes searches faster, above all on large inputs. It takes about 15 minutes on two "
                  "cores, resumes if stopped, and you can go on working.");
    default:
        return tr("It is ready, and as fast as it gets.");
    }
}

void ToolchainPage::showResults() {
    if (m_tasks.working.isBusy())
        m_tasks.presences.clear();
    QStringList results = translated({m_tasks.working.error(), m_tasks.tuning.error()});
    results.removeAll(QString());
    for (const Presence& presence : m_tasks.presences)
        results += presenceText(presence);
    tell(results.join("\n\n"));
    refresh();
}

void ToolchainPage::tell(const QString& text) {
    m_result->setSpans({{text}});
    m_result->setVisible(!text.isEmpty());
}

void ToolchainPage::choose(const ToolchainSpec& spec) {
    m_chosen = spec;
    userSettings().setValue(chosenKey, spec.name);
    m_model->setChosen(spec.name);
    refresh();
    emit chosenChanged(spec);
}

void ToolchainPage::askWhatToAdd() {
    QStringList names;
    for (const ToolchainRow& row : m_model->rows())
        names += row.spec.name;
    auto* dialog = new AddToolchainDialog(names, this);
    connect(dialog, &AddToolchainDialog::vetted, this, &ToolchainPage::build);
    dialog->open();
}

void ToolchainPage::build(const ToolchainSpec& spec) {
    m_wanted = spec.name;
    m_tasks.working.start([spec, &task = m_tasks.working](const auto& observer, const auto& stop) {
        // Listed at once, so that a build that is stopped or fails can be resumed or removed.
        spec.remember();
        task.post([] {});
        Toolchain::prepare(observer, stop, spec);
        return nullptr;
    });
}

void ToolchainPage::tune(const ToolchainSpec& spec) {
    m_tasks.tuning.start([spec](const auto& observer, const auto& stop) {
        tuneToolchain(spec, observer, stop);
        return nullptr;
    });
}

void ToolchainPage::askToRemove(const ToolchainSpec& spec) {
    confirm(this,
            tr("Delete what Culprit built for %1? Your source, your edits and your investigations stay.")
                .arg(spec.name),
            tr("Remove"), [this, spec] {
                m_tasks.working.start([spec](const auto& observer, const auto& /*stop*/) {
                    observer({Message::tr("Removing %1").arg(spec.name)});
                    removeToolchain(ToolchainCache::locate(spec));
                    return nullptr;
                });
            });
}

QString ToolchainPage::presenceText(const Presence& presence) {
    const auto& [name, failure, dismissal, obstacle] = presence;
    if (!obstacle.isEmpty())
        return tr("%1 could not try it: %2").arg(name, obstacle.translated().section('\n', 0, 0));
    if (failure)
        return failure->unconfirmed
                   ? tr("%1 changes the behaviour at %2, but is not shown to be wrong.")
                         .arg(name, failure->pass)
                   : tr("%1 has the bug: %2").arg(name, describe(failure->signature).translated());
    if (dismissal.status == Status::NotReproduced)
        return tr("%1 does not reproduce it.").arg(name);
    return (dismissal.status == Status::ProgramAtFault ? tr("With %1, the program is at fault: %2")
                                                       : tr("With %1, it is undecided: %2"))
        .arg(name, dismissal.reason.translated());
}

void ToolchainPage::findWhereItReproduces() {
    if (m_request().inputPath.isEmpty()) {
        tell(tr("Open an input first."));
        return;
    }
    m_tasks.working.start([&tasks = m_tasks, request = m_request()](const auto& observer, const auto& stop) {
        return [&tasks, found = findPresence(request, observer, stop)] { tasks.presences = found; };
    });
}

} // namespace culprit
