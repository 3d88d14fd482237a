#include "core/store/Store.h"
#include "core/support/Files.h"
#include "tests/support/WindowUser.h"
#include "ui/dialogs/KeysDialog.h"
#include "ui/frame/Workspace.h"
#include "ui/widgets/SourceView.h"

#include <QAccessible>
#include <QApplication>
#include <QDockWidget>
#include <QLineEdit>
#include <QMenuBar>
#include <QShortcut>
#include <QTreeWidget>

using namespace culprit;

class FrameTest : public WindowUser {
    Q_OBJECT

    struct Binding {
        QKeySequence keys;
        QString what;
        /// The widget that must hold the focus, or else the window.
        const QWidget* scope;
    };

    /// Calls `check` on each page, by its keys, with an investigation open and its options shown.
    void onEveryPage(const std::function<void(const QWidget&)>& check) {
        QVERIFY(reopens(m_file));
        press(Qt::CTRL | Qt::Key_Comma);
        for (const Page page : allPages) {
            press(Qt::ALT | static_cast<Qt::Key>(Qt::Key_1 + static_cast<int>(page)));
            QCoreApplication::processEvents();
            QCOMPARE(find<Workspace>()->current(), page);
            check(*find<Workspace>()->widget(page));
        }
    }

    static void inBothLanguages() {
        QTest::addColumn<QString>("language");
        for (const char* language : {"en", "zh_CN"})
            QTest::newRow(language) << language;
    }

    static void addMenu(const QWidget& menu, QSet<const QAction*>& actions) {
        for (const QAction* action : menu.actions()) {
            if (action->menu() && action->isEnabled())
                addMenu(*action->menu(), actions);
            actions += action;
        }
    }

    /// All that the keyboard could trigger on the present page, whether or not it is enabled just now.
    QList<Binding> bindings() {
        QList<Binding> found;
        const auto addMnemonic = [&](const QString& text) {
            found += {QKeySequence::mnemonic(text), text, m_window.get()};
        };
        const auto scopeOf = [this](Qt::ShortcutContext context, QObject* owner) {
            return context == Qt::WindowShortcut ? m_window.get() : qobject_cast<QWidget*>(owner);
        };
        QSet<const QAction*> actions;
        addMenu(*m_window->menuBar(), actions);
        for (const QAction* menu : m_window->menuBar()->actions())
            addMnemonic(menu->text());
        for (const QWidget* widget : m_window->findChildren<QWidget*>()) {
            if (!widget->isVisible())
                continue;
            for (const QAction* action : widget->actions())
                actions += action;
            for (const QShortcut* shortcut : widget->findChildren<QShortcut*>(Qt::FindDirectChildrenOnly))
                found +=
                    {shortcut->key(), widget->objectName(), scopeOf(shortcut->context(), shortcut->parent())};
            if (const auto* button = qobject_cast<const QAbstractButton*>(widget))
                found += {button->shortcut(), button->text(), m_window.get()};
            if (const auto* label = qobject_cast<const QLabel*>(widget); label && label->buddy())
                addMnemonic(label->text());
        }
        for (const QAction* action : actions)
            for (const QKeySequence& keys : action->shortcuts())
                found += {keys, action->text(), scopeOf(action->shortcutContext(), action->parent())};
        found.removeIf([](const Binding& binding) { return binding.keys.isEmpty(); });
        return found;
    }

    static QString describe(const QWidget* widget) {
        return QString("%1 “%2” in %3")
            .arg(widget->metaObject()->className(), widget->objectName(),
                 widget->parent()->metaObject()->className());
    }

    static bool takesTab(const QWidget* widget) {
        return (widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->focusProxy() && !widget->isWindow();
    }

    QString m_file = m_home.filePath("crash.culprit");

private slots:
    void initTestCase() {
        const Example example = bundledExample("crash");
        const Request request{.inputPath = example.inputPath,
                              .arguments = example.arguments,
                              .budgetSeconds = 120,
                              .evaluations = 60};
        writeFile(m_file,
                  asStoreFile(investigateAndSave(Store::defaultPath(), request, Toolchain::prepare())));
    }
    void init() { QVERIFY(openWindow()); }
    void cleanup() { forgetWindow(); }

    void noKeysClash_data() { inBothLanguages(); }
    void noKeysClash() {
        QFETCH(QString, language);
        choose("language:" + language);
        QStringList clashes;
        onEveryPage([&](const QWidget&) {
            const QList<Binding> all = bindings();
            for (const Binding& one : all)
                for (const Binding& other : all)
                    if (&one != &other && one.keys == other.keys && one.scope->isAncestorOf(other.scope))
                        clashes += QString("%1: %2, %3").arg(one.keys.toString(), one.what, other.what);
        });
        for (const QMenu* menu : m_window->menuBar()->findChildren<QMenu*>()) {
            QSet<QKeySequence> letters;
            for (const QAction* action : menu->actions()) {
                const QKeySequence letter = QKeySequence::mnemonic(action->text());
                if (!letter.isEmpty() && letters.contains(letter))
                    clashes += menu->title() + ": " + action->text();
                letters += letter;
            }
        }
        QVERIFY2(clashes.isEmpty(), qPrintable(clashes.join('\n')));
    }

    void startsInTheReportBoxWhichLeavesDropsToTheWindow() {
        const auto* box = find<QAbstractScrollArea>("report");
        QVERIFY(box->hasFocus() && !box->viewport()->acceptDrops());
        const QString folder = m_home.filePath("报 告");
        QVERIFY(QDir().mkpath(folder));
        drop(folder);
        QCOMPARE(find<Workspace>()->current(), Page::Queue);
        QCOMPARE(find<QLineEdit>("queueFolder")->text(), folder);
    }

    void theAnswerPassesOverWhatIsRuledOut() {
        click("crashRecording");
        QVERIFY(shownText("status").startsWith("Recording"));
        const std::vector<Suspect> functions = snapshot().ranking->functions;
        QVERIFY(shownText("conclusion").contains(functions[0].function));
        press(Qt::CTRL | Qt::Key_2);
        press(Qt::CTRL | Qt::Key_D);
        QVERIFY(
            shownText("conclusion").startsWith("The best that is not ruled out is " + functions[1].function));
    }

    void helpListsTheKeys() {
        press(Qt::Key_F1);
        const auto* list = find<KeysDialog>()->findChild<QTreeWidget*>();
        for (const auto& [command, keys] :
             {std::pair("Pause", "Esc"), {"Rule out", "Ctrl+D"}, {"Queue", "Alt+3"}})
            QCOMPARE(list->findItems(keys, Qt::MatchRecursive, 1).at(0)->text(0), command);
    }

    void everyControlHasAName() {
        onEveryPage([](const QWidget&) {});
        QStringList nameless;
        for (QWidget* widget : m_window->findChildren<QWidget*>())
            if (takesTab(widget) && !widget->isHidden() && widget->window() == m_window.get() &&
                QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
                nameless += describe(widget);
        QVERIFY2(nameless.isEmpty(), qPrintable(nameless.join('\n')));
    }

    void tabReachesEveryControl() {
        QStringList missed;
        onEveryPage([&](const QWidget& page) {
            // Each link in a text takes a press of its own.
            constexpr int mostPresses = 500;
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
            const QWidget* const first = QApplication::focusWidget();
            QSet<const QWidget*> reached;
            for (int presses = 0; reached.size() < 2 || QApplication::focusWidget() != first; ++presses) {
                QVERIFY2(presses < mostPresses,
                         qPrintable("Stuck in " + describe(QApplication::focusWidget())));
                reached += QApplication::focusWidget();
                QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
            }
            for (const QWidget* widget : page.findChildren<QWidget*>())
                if (takesTab(widget) && widget->isEnabled() && isInSight(widget) != reached.contains(widget))
                    missed += describe(widget) + (isInSight(widget) ? " is passed over" : " is out of sight");
        });
        QVERIFY2(missed.isEmpty(), qPrintable(missed.join('\n')));
    }

    void fitsASmallScreen_data() { inBothLanguages(); }
    void fitsASmallScreen() {
        QFETCH(QString, language);
        choose("language:" + language);
        // With room for a title bar and a panel.
        onEveryPage([this](const QWidget&) { QCOMPARE(m_window->size(), QSize(1366, 700)); });
    }

    void languageChangesAtOnce() {
        const Example example = bundledExample("crash");
        m_window->start(example.inputPath, example.arguments);
        choose("language:zh_CN");
        QVERIFY(finishes());
        QCOMPARE(find<QAbstractButton>("start")->text(), "开始");
        QVERIFY(shownText("conclusion").contains(snapshot().ranking->functions[0].function));

        QTest::keyClicks(find<QLineEdit>("arguments"), "-S ");
        const QString typed = find<QLineEdit>("arguments")->text();
        choose("language:en");
        QTRY_VERIFY(shownText("failure").startsWith("Crash in gvn"));
        QCOMPARE(find<QLineEdit>("arguments")->text(), typed);
        QCOMPARE(find<QSpinBox>("budget")->value(), 120);

        choose("language:zh_CN");
        QVERIFY(openWindow());
        QCOMPARE(shownText("status"), "就绪");
    }

    void coloursChangeAtOnce() {
        const QPalette system = QApplication::palette();
        choose("colours:light");
        onEveryPage([](const QWidget&) {});
        choose("colours:dark");
        onEveryPage([this](const QWidget& page) {
            const QImage picture = m_window->grab().toImage().convertToFormat(QImage::Format_Grayscale8);
            const auto bright =
                std::count_if(picture.constBits(), picture.constBits() + picture.sizeInBytes(),
                              [](uchar grey) { return grey > 200; });
            QVERIFY2(bright < picture.sizeInBytes() / 40, page.metaObject()->className());
        });
        choose("colours:");
        QCOMPARE(m_window->palette().color(QPalette::Base), system.color(QPalette::Base));
    }

    void layoutIsRememberedAndReset() {
        QVERIFY(reopens(m_file));
        const QRect usual = find<QDockWidget>("suspectsDock")->geometry();
        choose("rearrange");
        find<QDockWidget>("failureDock")->close();
        press(Qt::CTRL | Qt::ALT | Qt::Key_6);
        m_window->resize(700, 500);
        const QSize size = m_window->size();
        closeWindow();
        QCOMPARE(MainWindow().size().height(), size.height());

        QVERIFY(openWindow());
        QVERIFY(reopens(m_file));
        QVERIFY(shownText("failure").isEmpty() && isInSight(find<QWidget>("ir")));
        press(Qt::CTRL | Qt::ALT | Qt::Key_0);
        QTRY_VERIFY(!shownText("failure").isEmpty() && isInSight(find<SourceView>()));
        QTRY_COMPARE(find<QDockWidget>("suspectsDock")->geometry(), usual);
    }
};

QTEST_MAIN(FrameTest)
#include "FrameTest.moc"
