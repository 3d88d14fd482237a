#include "core/support/Random.h"
#include "ui/RequestBar.h"
#include "ui/models/SequenceModel.h"
#include "ui/models/SuspectModel.h"
#include "ui/widgets/SourceView.h"
#include "ui/widgets/TableView.h"
#include "ui/widgets/TextView.h"

#include <QAbstractItemModelTester>
#include <QHeaderView>
#include <QSignalSpy>
#include <QTest>

using namespace culprit;

namespace {

std::shared_ptr<const Ranking> rankingOf(const std::vector<int>& functions) {
    Ranking ranking;
    for (const int function : functions)
        ranking.functions.push_back({.path = "llvm/a.cpp", .function = QString::number(function)});
    return std::make_shared<const Ranking>(ranking);
}

} // namespace

class PartsTest : public QObject {
    Q_OBJECT

private slots:
    void selectionFollowsItsSuspect() {
        SuspectModel model;
        const QAbstractItemModelTester tester(&model);
        TableView table("table");
        table.setModel(&model);
        Random random(1);
        std::vector<int> all(30);
        std::iota(all.begin(), all.end(), 0);
        for (int round = 0; round < 100; ++round) {
            QString selected;
            if (model.rowCount() > 0) {
                table.selectRow(static_cast<int>(random.below(model.rowCount())));
                selected = model.suspect(table.currentIndex().row()).function;
            }
            random.shuffle(all);
            const std::vector<int> listed(all.begin(),
                                          all.begin() + static_cast<int>(random.below(all.size())));
            model.setRanking(rankingOf(listed));

            QCOMPARE(table.verticalHeader()->count(), std::ssize(listed));
            const bool survives = !selected.isEmpty() && std::ranges::count(listed, selected.toInt()) == 1;
            const QModelIndexList rows = table.selectionModel()->selectedRows(SuspectModel::NameColumn);
            QCOMPARE(rows.size(), survives ? 1 : 0);
            if (survives)
                QCOMPARE(rows[0].data().toString(), selected);
        }
    }

    void tiesShowTheirWholeRange() {
        SuspectModel model;
        model.setRanking(std::make_shared<const Ranking>(
            Ranking{.functions = {{.rank = 1}, {.rank = 3, .tied = 2}, {.rank = 3, .tied = 2}}}));
        QCOMPARE(model.index(0, SuspectModel::RankColumn).data().toString(), "1");
        QCOMPARE(model.index(1, SuspectModel::RankColumn).data().toString(), "2–3");
    }

    void changedPassesAreMarkedInText() {
        using enum MarkedPass::Mark;
        std::vector<MarkedPass> passes(20, {"dce", Kept});
        passes.insert(passes.end(), {{"licm<allowspeculation>", Moved}, {"sroa", Kept}, {"gvn", Inserted}});
        SequenceModel model;
        const QAbstractItemModelTester tester(&model);
        model.setSequences({{.passes = passes}});
        QCOMPARE(model.index(0, SequenceModel::PassesColumn).data().toString(), "(20 kept) ↔licm sroa +gvn");
    }

    void argumentsSurviveTheField() {
        const QStringList arguments{"-passes=function(licm<allowspeculation>)", "-I/my 头文件",
                                    R"(-DNAME="a b")", "$HOME;*", R"(C:\it's)"};
        RequestBar bar({}, {});
        bar.setArguments(arguments);
        QCOMPARE(bar.request().arguments, arguments);
    }

    void textIsNeverMarkup() {
        const QString text = "<b>bold</b> &amp; <img src=x>";
        TextView view("view");
        view.setSpans({{text}});
        QCOMPARE(view.toPlainText(), text);
    }

    void linksLeadToSource() {
        TextView view("view");
        view.setSpans({{"at "}, {.text = "here", .path = "llvm/a.cpp", .line = 7}});
        const QSignalSpy requests(&view, &TextView::sourceRequested);
        view.show();
        QTest::keyClick(&view, Qt::Key_Tab);
        QTest::keyClick(&view, Qt::Key_Return);
        QCOMPARE(requests.value(0), QVariantList({"llvm/a.cpp", 7}));
    }

    void heatFollowsTheLatestScores() {
        SourceView view;
        view.setSource("a\nb\nc\n");
        view.setHeat({{1, 0.8}, {2, 0.1}}, 0.8);
        view.setHeat({{2, 0.8}, {3, 0.1}}, 0.8);
        QCOMPARE(view.markersAtLine(0), 0U);
        QCOMPARE(view.markersAtLine(1), 1U << (SourceView::heatLevels - 1));
        QCOMPARE(view.markersAtLine(2), 1U);
    }

    void heatIsOrderedByLightnessAlone() {
        for (const QPalette& palette : {QPalette(Qt::lightGray), QPalette(QColor(50, 50, 50))}) {
            int previous = 0;
            for (int level = 0; level < SourceView::heatLevels; ++level) {
                const int contrast = std::abs(qGray(SourceView::heatColour(palette, level).rgb()) -
                                              qGray(palette.color(QPalette::Base).rgb()));
                QCOMPARE_GT(contrast, previous);
                previous = contrast;
            }
        }
    }
};

QTEST_MAIN(PartsTest)
#include "PartsTest.moc"
