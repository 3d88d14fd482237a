#include "core/support/Language.h"

#include "core/input/Examples.h"
#include "core/support/Files.h"
#include "core/support/Process.h"

#include <QLibraryInfo>
#include <QTemporaryDir>
#include <QTest>
#include <QTranslator>
#include <QXmlStreamReader>

using namespace culprit;

namespace {

struct Message {
    QByteArray context;
    QByteArray source;
    QByteArray comment;
};

std::vector<Message> messagesOf(const QString& catalogue) {
    std::vector<Message> messages;
    QByteArray context;
    QXmlStreamReader xml(readFile(catalogue));
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"name")
            context = xml.readElementText().toUtf8();
        else if (xml.name() == u"source")
            messages.push_back({context, xml.readElementText().toUtf8()});
        else if (xml.name() == u"comment")
            messages.back().comment = xml.readElementText().toUtf8();
    }
    return messages;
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

class LanguageTest : public QObject {
    Q_OBJECT

private slots:
    void chineseIsComplete() {
        const QTemporaryDir scratch;
        const QString found = scratch.filePath("found.ts");
        runChecked({.program = QLibraryInfo::path(QLibraryInfo::BinariesPath) + "/lupdate",
                    .arguments = {"ui", "app/gui", "-I", ".", "-ts", found},
                    .directory = CULPRIT_SOURCE_DIR});
        std::vector<Message> messages = messagesOf(found);
        QVERIFY2(messages.size() == messagesOf(CULPRIT_SOURCE_DIR "/translations/culprit_zh_CN.ts").size(),
                 "The catalogue is out of date. docs/window.md has the command that updates it.");
        for (const Example& example : bundledExamples()) {
            messages.push_back({"Examples", example.title.toUtf8()});
            messages.push_back({"Examples", example.description.toUtf8()});
        }

        LastResort untranslated;
        QCoreApplication::installTranslator(&untranslated);
        QObject owner;
        useLanguage(QLocale("zh_CN"), &owner);
        untranslated.asked.clear();
        for (const auto& [context, source, comment] : messages)
            QCoreApplication::translate(context, source, comment);
        for (const QString& text : std::as_const(untranslated.asked))
            qWarning().noquote() << "In no catalogue:" << text;
        QCOMPARE(untranslated.asked.size(), 0);
    }
};

QTEST_MAIN(LanguageTest)
#include "LanguageTest.moc"
