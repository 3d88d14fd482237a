#include "core/investigation/Recording.h"
#include "core/support/Error.h"
#include "core/support/Files.h"
#include "tests/support/WindowUser.h"
#include "ui/models/Formulas.h"
#include "ui/teaching/FitnessCurves.h"
#include "ui/teaching/PopulationModel.h"
#include "ui/teaching/Recordings.h"
#include "ui/teaching/Spotlight.h"
#include "ui/teaching/TeachingPage.h"

#include <QAbstractItemModelTester>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QHelpEvent>
#include <QLabel>
#include <QLineEdit>
#include <QLineSeries>
#include <QMessageBox>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>
#include <QSvgRenderer>
#include <QTableView>
#include <QTest>
#include <QTextBrowser>
#include <QTextDocumentFragment>
#include <QToolTip>

using namespace culprit;

namespace {

QString plain(const QString& html) {
    return QTextDocumentFragment::fromHtml(html).toPlainText().remove(QChar(0x2060));
}

/// The numbers that the groups of the pattern capture; 0 for a group that takes no part.
QList<double> numbersIn(const QString& text, QString pattern) {
    QList<double> numbers;
    const auto match = QRegularExpression(pattern.replace('N', R"(([\d.]+(?:e[-+]\d+)?))")).match(text);
    for (int group = 1; group <= match.lastCapturedIndex(); ++group)
        numbers += match.captured(group).toDouble();
    return numbers;
}

bool isClose(double shown, double exact) {
    return std::abs(shown - exact) <= 5e-4 * exact;
}

/// Works a score out from its tool tip, as a student would.
double recomputed(const QString& formula) {
    if (const auto ochiai = numbersIn(formula, R"(= 1 / √\(1 \+ N\) =)"); !ochiai.isEmpty())
        return 1 / std::sqrt(1 + ochiai[0]);
    if (const auto mean = numbersIn(formula, "^Mean of Ochiai = N / N ="); !mean.isEmpty())
        return mean[0] / mean[1];
    const auto share = numbersIn(formula, R"(^Share of the weight = \(?N(?: \+ N\))? / N =)");
    double product = 1;
    for (const QString& line : formula.split('\n'))
        product *= numbersIn(line, R"(^(?:× )?N\s*$)").value(0, 1);
    return share.size() == 3 && isClose(product, share[0]) ? (share[0] + share[1]) / share[2] : -1;
}

} // namespace

class TeachingTest : public WindowUser {
    Q_OBJECT

    QString lineage() { return plain(find<QTextBrowser>("lineage")->toHtml()); }
    QList<QAbstractSeries*> curves() { return find<FitnessCurves>()->chart()->series(); }
    QList<QPointF> curve(int index) { return static_cast<QLineSeries*>(curves().at(index))->points(); }

    void type(const QString& field, const QString& text) {
        find<QAbstractSpinBox>(field)->selectAll();
        QTest::keyClicks(find<QAbstractSpinBox>(field), text);
    }

    bool runsAgain() {
        const QSignalSpy activity(find<TeachingPage>(), &TeachingPage::activityChanged);
        click("runAgain");
        return QTest::qWaitFor(
            [&] { return !activity.isEmpty() && find<QAbstractButton>("runAgain")->text() == "Run"; },
            patience);
    }

    [[nodiscard]] bool openPage() {
        if (!openWindow())
            return false;
        press(Qt::ALT | Qt::Key_5);
        return isInSight(find<TeachingPage>());
    }

private slots:
    void cleanup() { closeWindow(); }

    void formulasGiveTheScores() {
        for (const QString& example : recordedExamples) {
            const Snapshot snapshot = loadRecording(example).snapshot;
            const Ranking& ranking = *snapshot.ranking;
            for (const auto* suspects : {&ranking.files, &ranking.functions, &ranking.lines}) {
                QVERIFY(!suspects->empty());
                for (const Suspect& suspect : *suspects) {
                    const QString formula = plain(scoreFormula(snapshot, suspect));
                    QVERIFY2(isClose(recomputed(formula), suspect.score), qPrintable(formula));
                }
            }
        }
        QCOMPARE(scoreFormula({}, {.score = 0.5}), "");
    }

    void toursTheRecordingsWithoutAToolchain() {
        const QByteArray realCache = qgetenv("XDG_CACHE_HOME");
        const auto restore = qScopeGuard([&] { qputenv("XDG_CACHE_HOME", realCache); });
        const QDir cache(m_home.filePath("cache"));
        qputenv("XDG_CACHE_HOME", QFile::encodeName(cache.path()));
        QVERIFY(!ToolchainCache::locate().isReady());
        QVERIFY(openWindow());

        click("tour");
        QStringList shown;
        QSet<QString> titles;
        const auto* spotlight = static_cast<Spotlight*>(find<QWidget>("spotlight"));
        const QWidget* card = find<QLabel>("tourText")->parentWidget();
        while (card->isVisible()) {
            QCoreApplication::processEvents();
            const QString title = find<QLabel>("tourTitle")->text();
            const QWidget* target = spotlight->target();
            QVERIFY2(isInSight(target), qPrintable(title));
            QVERIFY2(m_window->rect().contains(card->geometry()), qPrintable(title));
            QVERIFY(isInSight(find<QLabel>("recordingLabel")) ||
                    shownText("conclusion").contains("This is a recording"));
            const Suspect& first = snapshot().ranking->functions.front();
            QVERIFY(
                !session().sourceText(first.path).section('\n', first.line - 1, first.line - 1).isEmpty());
            if (title == "Breeding")
                QVERIFY(lineage().contains("Crossover at point"));
            shown += recordingShownBy(session());
            titles += title;
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_PageDown);
        }
        shown.removeDuplicates();
        QCOMPARE(shown, recordedExamples);
        QVERIFY(titles.contains(
            {"What failed", "The guilty pass", "Runs that pass", "The ranking", "The source"}));
        QVERIFY(!spotlight->isVisible());

        for (const char* button : {"runAgain", "runForReal"}) {
            click(button);
            QTRY_VERIFY(find<QMessageBox>());
            QVERIFY(find<QMessageBox>()->text().contains("builds an instrumented LLVM"));
            find<QMessageBox>()->reject();
            QTRY_VERIFY(!find<QMessageBox>());
        }
        QVERIFY(!QDir(cache.filePath("culprit")).exists());
    }

    void replaysGenerationByGeneration() {
        QVERIFY(openPage());
        auto* table = find<QTableView>("population");
        const QAbstractItemModelTester tester(table->model());
        const QSlider* slider = find<QSlider>("generation");
        const Genealogy genealogy = loadRecording("sequence").snapshot.sequences.genealogy;
        QVERIFY(isInSight(find<QLabel>("recordingLabel")));
        QVERIFY(lineage().contains("The failing sequence"));
        QCOMPARE_GT(curve(0).back().y(), curve(0).front().y() + 0.15);

        click("play");
        QTRY_VERIFY_WITH_TIMEOUT(slider->value() >= 1, patience);
        click("nextGeneration");
        QCOMPARE(find<QAbstractButton>("play")->text(), "Play");
        const int generation = slider->value();
        const Generation& individuals = genealogy.generations()[generation];
        QCOMPARE(table->model()->rowCount(), individuals.size());
        for (int row = 0; row < individuals.size(); ++row) {
            table->selectRow(row);
            const Individual& individual = individuals[row];
            const auto cell = [&](int column) {
                return table->model()->index(row, column).data().toString();
            };
            QCOMPARE(cell(PopulationModel::BirthColumn) == "★ Elite", individual.isElite);
            QCOMPARE(cell(PopulationModel::VerdictColumn) == "✓ Passes", individual.fitness() > 0);
            QVERIFY(lineage().contains(QString("Parent #%1,").arg(*individual.parent + 1)));
            QCOMPARE(lineage().contains("Crossover at point"), individual.crossover.has_value());
            QCOMPARE(
                lineage().count(QRegularExpression("Mutation (del|rep|shi|ins)|Repair puts|limit drops")),
                std::ssize(individual.edits));
            QVERIFY(lineage().contains("✓ Kept"));
        }

        table->scrollToTop();
        const QPoint fitness =
            table->visualRect(table->model()->index(0, PopulationModel::FitnessColumn)).center();
        QHelpEvent hover(QEvent::ToolTip, fitness, table->viewport()->mapToGlobal(fitness));
        QCoreApplication::sendEvent(table->viewport(), &hover);
        const QList<double> jaccard = numbersIn(plain(QToolTip::text()), "= N / N =");
        QCOMPARE(jaccard.value(0) / jaccard.value(1), individuals.front().fitness());

        find<QTextBrowser>("lineage")->setFocus();
        QTest::keyClick(find<QTextBrowser>("lineage"), Qt::Key_Tab);
        QTest::keyClick(find<QTextBrowser>("lineage"), Qt::Key_Return);
        QCOMPARE(slider->value(), generation - 1);
        QCOMPARE(table->currentIndex().row(), static_cast<int>(*individuals.back().parent));
    }

    void overlaysAndExportsOwnRuns() {
        QVERIFY(openPage());
        const QAbstractItemModelTester tester(find<QTableView>("population")->model());
        type("mostRuns", "130");
        QVERIFY(runsAgain());
        QVERIFY(!find<QLabel>("recordingLabel")->isVisible());
        QCOMPARE(curves().size(), 2);
        // The same settings retrace the recording. If they do not, it is stale: run RecordExamples.
        QCOMPARE_GE(curve(1).size(), 3);
        for (int point = 0; point < curve(1).size(); ++point)
            QCOMPARE_LT(std::abs(curve(1)[point].y() - curve(0)[point].y()), 0.005);

        type("populationSize", "12");
        type("mostRuns", "40");
        QTest::keyClick(find<QCheckBox>("constrained"), Qt::Key_Space);
        QVERIFY(runsAgain());
        QCOMPARE(curves().back()->name(), "Run 2: population 12, no constraint");
        QCOMPARE(find<QTableView>("population")->model()->rowCount(), 12);
        QVERIFY(lineage().contains("✗ Broken"));
        QCOMPARE(session().state(), Session::State::Idle);

        for (const QString suffix : {"png", "svg"}) {
            find<FitnessCurves>()->findChild<QAction*>(suffix)->trigger();
            QPointer dialog = find<FitnessCurves>()->findChild<QFileDialog*>();
            dialog->findChild<QLineEdit*>("fileNameEdit")->setText(m_home.filePath("my chart"));
            QTest::mouseClick(dialog->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Save),
                              Qt::LeftButton);
            QTRY_VERIFY(!dialog);
        }
        const QImage image(m_home.filePath("my chart.png"));
        QCOMPARE(image.size(), QSize(1920, 1080));
        QVERIFY(!image.allGray());
        QVERIFY(QSvgRenderer(m_home.filePath("my chart.svg")).isValid());
        QVERIFY(readFile(m_home.filePath("my chart.svg")).contains("no constraint"));
        QVERIFY_THROWS_EXCEPTION(Error,
                                 find<FitnessCurves>()->exportTo(m_home.filePath("my chart.png/chart.png")));

        click("forgetRuns");
        QCOMPARE(curves().size(), 1);
    }

    void runsARecordingForRealAndReplaysThat() {
        QVERIFY(openPage());
        find<QComboBox>("replayed")->setCurrentText("Recording: A crash in one pass");
        click("runForReal");
        QTRY_VERIFY(session().state() != Session::State::Idle);
        QVERIFY(finishes());
        QVERIFY(!shownText("conclusion").contains("recording"));
        QCOMPARE(recordingShownBy(session()), "");
        const Suspect& first = snapshot().ranking->functions.front();
        QCOMPARE(first.function, loadRecording("crash").snapshot.ranking->functions.front().function);
        QVERIFY(isClose(recomputed(plain(scoreFormula(snapshot(), first))), first.score));

        press(Qt::ALT | Qt::Key_5);
        QCOMPARE(find<QComboBox>("replayed")->currentText(), "The current investigation");
        QCOMPARE(find<QSlider>("generation")->maximum() + 1, std::ssize(snapshot().sequences.history));
        QVERIFY(lineage().contains("Constraint"));
        Session reopened;
        reopened.open(session().storePath());
        QVERIFY(QTest::qWaitFor([&] { return !reopened.isBusy(); }, patience));
        QCOMPARE(reopened.snapshot().sequences.genealogy.generations().size(),
                 std::ssize(snapshot().sequences.history));
    }

    void chartThinsALongSeriesButKeepsItsPeak() {
        QList<QPointF> points;
        for (int x = 0; x < 20'000; ++x)
            points.emplace_back(x, x == 12'345 ? 9 : x % 2);
        Chart chart("long");
        chart.setSeries({{"<b>", points}});
        const QList<QPointF> kept = static_cast<QLineSeries*>(chart.chart()->series().front())->points();
        QCOMPARE_LE(kept.size(), Chart::mostPoints);
        QVERIFY(kept.contains(QPointF(12'345, 9)) && kept.back() == points.back());
        QCOMPARE(plain(chart.chart()->series().front()->name()), "<b>");
    }
};

QTEST_MAIN(TeachingTest)
#include "TeachingTest.moc"
