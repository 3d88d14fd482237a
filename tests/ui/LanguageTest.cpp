#include "core/support/Language.h"

#include "core/input/Examples.h"
#include "core/support/Files.h"
#include "core/support/Process.h"
#include "core/toolchain/CacheUpkeep.h"
#include "tests/support/WindowUser.h"
#include "ui/frame/Workspace.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLibraryInfo>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTableView>
#include <QTranslator>
#include <QXmlStreamReader>

using namespace culprit;

namespace {

constexpr auto chineseCatalogue = CULPRIT_SOURCE_DIR "/translations/culprit_zh_CN.ts";

struct Entry {
    QByteArray context;
    QByteArray source;
    QByteArray comment;
};

std::vector<Entry> entriesOf(const QString& catalogue) {
    std::vector<Entry> entries;
    QByteArray context;
    QXmlStreamReader xml(readFile(catalogue));
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"name")
            context = xml.readElementText().toUtf8();
        else if (xml.name() == u"source")
            entries.push_back({context, xml.readElementText().toUtf8()});
        else if (xml.name() == u"comment")
            entries.back().comment = xml.readElementText().toUtf8();
    }
    return entries;
}

QStringList placeholdersIn(const QString& pattern) {
    static const QRegularExpression placeholder("%[1-9]");
    QStringList found;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(pattern))
        found += match.captured();
    found.sort();
    return found;
}

bool isChinese(const QString& text) {
    return text.contains(QRegularExpression(R"(\p{Han})"));
}

/// Installed before all others, so it is asked only for what they lack.
class LastResort : public QTranslator {
public:
    mutable QStringList asked;

    [[nodiscard]] bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* source, const char*, int) const override {
        asked += QString("%1: %2").arg(context, source);
        return {};
    }
};

} // namespace

class LanguageTest : public WindowUser {
    Q_OBJECT

    QWidget* go(Page page) { return find<Workspace>()->go(page); }

    /// The investigation, the queue, the teaching page's run and the hunt.
    void startWork() {
        const Example example = bundledExample("crash");
        writeFile(m_home.filePath("reports/a.md"), "```llvm\n" + readFile(example.inputPath) +
                                                       "```\n```\nopt " +
                                                       example.arguments.join(' ').toUtf8() + "\n```\n");
        m_window->start(example.inputPath, example.arguments);
        drop(m_home.filePath("reports"));
        go(Page::Hunt);
        find<QSpinBox>("huntJobs")->setValue(1);
        find<QCheckBox>("csmith")->setChecked(false);
        click("startHunt");
        go(Page::Teach);
        QTest::keyClick(find<QComboBox>("replayed"), Qt::Key_End);
        find<QSpinBox>("mostRuns")->setValue(40);
        click("runAgain");
    }

    /// The captions of the buttons on show that are not names or signs.
    static QStringList englishButtonsOn(const QWidget* page) {
        QStringList texts;
        for (const auto* button : page->findChildren<QAbstractButton*>())
            if (button->isVisible() && !isChinese(button->text()) &&
                button->text().contains(QRegularExpression("[A-Z][a-z]")))
                texts += button->text();
        return texts;
    }

private slots:
    void cleanup() { forgetWindow(); }

    void chineseIsComplete() {
        const QTemporaryDir scratch;
        const QString found = scratch.filePath("found.ts");
        runChecked({.program = QLibraryInfo::path(QLibraryInfo::BinariesPath) + "/lupdate",
                    .arguments = {"core", "helper", "interpreter", "ui", "app", "-I", ".", "-ts", found},
                    .directory = CULPRIT_SOURCE_DIR});
        std::vector<Entry> entries = entriesOf(found);
        QVERIFY2(entries.size() == entriesOf(chineseCatalogue).size(),
                 "The catalogue is out of date. docs/window.md has the command that updates it.");
        for (const Example& example : bundledExamples()) {
            entries.push_back({"Examples", example.title.toUtf8()});
            entries.push_back({"Examples", example.description.toUtf8()});
        }

        LastResort untranslated;
        QCoreApplication::installTranslator(&untranslated);
        QObject owner;
        useLanguage(QLocale("zh_CN"), &owner);
        untranslated.asked.clear();
        for (const auto& [context, source, comment] : entries)
            QCoreApplication::translate(context, source, comment);
        for (const QString& text : std::as_const(untranslated.asked))
            qWarning().noquote() << "In no catalogue:" << text;
        QCOMPARE(untranslated.asked.size(), 0);
    }

    void patternsUseEachArgumentOnce() {
        QObject owner;
        useLanguage(QLocale("zh_CN"), &owner);
        std::vector<Entry> patterns = entriesOf(chineseCatalogue);
        std::erase_if(patterns, [](const Entry& entry) { return entry.context != "culprit::Message"; });
        QVERIFY(!patterns.empty());
        for (const auto& [context, source, comment] : patterns) {
            QStringList placeholders = placeholdersIn(source);
            QVERIFY2(placeholders.removeDuplicates() == 0, source);
            QVERIFY2(placeholdersIn(QCoreApplication::translate(context, source)) == placeholders, source);
        }
    }

    /// The test holds the lock of an empty cache, so that all the work waits for a toolchain.
    void everyBusyPageChangesAtOnce() {
        const QByteArray realCache = qgetenv("XDG_CACHE_HOME");
        qputenv("XDG_CACHE_HOME", QFile::encodeName(m_home.filePath("cache")));
        CacheLock building(ToolchainCache::locate());
        const auto restore = qScopeGuard([&] {
            closeWindow();
            qputenv("XDG_CACHE_HOME", realCache);
        });
        QVERIFY(building.tryLock() && openWindow());
        startWork();
        QTRY_VERIFY(find<QAbstractButton>("confirm"));
        click("confirm");
        go(Page::Toolchains);
        QTRY_VERIFY(find<QAbstractButton>("buildToolchain")->isEnabled());
        click("buildToolchain");
        QTRY_COMPARE(find<Workspace>()->activity().count("Waiting"), 3);

        choose("language:zh_CN");
        QCOMPARE(find<Workspace>()->current(), Page::Toolchains);
        const QStringList activities = shownText("activity").split(" · ");
        QVERIFY2(activities.size() == 4 && std::ranges::all_of(activities, isChinese) &&
                     !activities.join(' ').contains("Waiting"),
                 qPrintable(shownText("activity")));
        for (const Page page : allPages)
            QCOMPARE(englishButtonsOn(go(page)), QStringList());
        go(Page::Investigation);
        QVERIFY(shownText("notice").contains(session().setUpProgress().step.translated()));
        QVERIFY(session().isBusy() && !shownText("notice").contains("Waiting"));

        for (const Page page : {Page::Queue, Page::Toolchains})
            go(page)->findChild<QAbstractButton*>("stopTask")->click();
        go(Page::Hunt);
        click("stopHunt");
        go(Page::Teach);
        click("runAgain");
        QTRY_COMPARE(shownText("activity"), "");
    }

    void workGoesOnToItsEnd() {
        Toolchain::prepare();
        QVERIFY(openWindow());
        startWork();
        QTRY_VERIFY_WITH_TIMEOUT(shownText("activity").contains("Running LocSeq"), patience);
        choose("language:zh_CN");
        QTRY_VERIFY_WITH_TIMEOUT(find<QAbstractButton>("runAgain")->text() == "运行", patience);
        QVERIFY(isChinese(find<QComboBox>("replayed")->currentText()));
        QVERIFY(find<QTableView>("population")->model()->rowCount() > 0);

        go(Page::Queue);
        QTRY_VERIFY_WITH_TIMEOUT(find<QAbstractButton>("startQueue")->isEnabled(), patience);
        QCOMPARE(find<QAbstractItemView>("groups")->model()->index(0, 0).data(), "gvn 中的崩溃");
        go(Page::Hunt);
        QTRY_VERIFY_WITH_TIMEOUT(isChinese(shownText("huntTotals")), patience);
        QVERIFY(find<QAbstractButton>("stopHunt")->isEnabled());
        QVERIFY(finishes() && snapshot().ranking && !snapshot().stopped);
    }

    void whatTheUserEnteredStays() {
        QVERIFY(openWindow());
        find<QPlainTextEdit>("report")->setPlainText("half a report");
        click("sequenceRecording");
        press(Qt::CTRL | Qt::Key_Comma);
        press(Qt::CTRL | Qt::Key_2);
        QTest::keyClick(find<QAbstractItemView>("suspects"), Qt::Key_Down);
        press(Qt::CTRL | Qt::Key_M);
        QTest::keyClicks(find<QPlainTextEdit>("note"), "mine");
        const QString suspect = find<QAbstractItemView>("suspects")->currentIndex().data().toString();
        go(Page::Hunt);
        QTest::keyClicks(find<QLineEdit>("huntPasses"), "licm");
        click("csmith");
        go(Page::Teach);
        click("nextGeneration");
        find<QTableView>("population")->selectRow(7);

        choose("language:zh_CN");
        QCOMPARE(find<QSlider>("generation")->value(), 1);
        QCOMPARE(find<QTableView>("population")->currentIndex().row(), 7);
        QCOMPARE(find<QPlainTextEdit>("report")->toPlainText(), "half a report");
        QCOMPARE(find<QLineEdit>("huntPasses")->text(), "licm");
        QVERIFY(!find<QCheckBox>("csmith")->isChecked());
        go(Page::Investigation);
        QVERIFY(find<QSpinBox>("budget")->isVisible());
        QTRY_COMPARE(find<QAbstractItemView>("suspects")->currentIndex().data(), suspect);
        QTRY_COMPARE(find<QPlainTextEdit>("note")->toPlainText(), "mine");
        QCOMPARE(session().annotations().size(), 1U);

        find<Workspace>()->startTour();
        click("tourNext");
        choose("language:en");
        QCOMPARE(shownText("tourTitle"), "The guilty pass");
    }

    void namesInAnErrorAreLeftAlone() {
        Toolchain::prepare();
        QVERIFY(openWindow());
        for (const QString& path : {QString("go"), m_home.filePath("It passes. Start/Crash. a.ll")}) {
            choose("language:en");
            m_window->start(path, {"-passes=gvn"});
            QVERIFY(finishes());
            choose("language:zh_CN");
            const QString error = shownText("notice").section("\n\n", 1);
            QVERIFY2(isChinese(error) && error.contains(path), qPrintable(error));
        }
    }
};

QTEST_MAIN(LanguageTest)

#include "LanguageTest.moc"
