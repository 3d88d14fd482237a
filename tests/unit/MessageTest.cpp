#include "core/json/SignatureJson.h"
#include "core/support/Error.h"
#include "core/support/Files.h"
#include "core/support/Language.h"
#include "core/support/Process.h"
#include "core/support/Random.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

using namespace culprit;

namespace {

Message anyMessage(Random& random, int depth) {
    switch (random.below(depth == 0 ? 3 : 5)) {
    case 0:
        return {};
    case 1:
        return Message::verbatim("%1 \"漢\"\n");
    case 2:
        return Message::tr("%1 of %2").arg(random.below(100), 0.25);
    case 3:
        return Message::tr("%1 in %2").arg(anyMessage(random, depth - 1), anyMessage(random, depth - 1));
    default:
        return Message::lines(
            {anyMessage(random, depth - 1), anyMessage(random, depth - 1), anyMessage(random, depth - 1)});
    }
}

} // namespace

/// Messages and signatures, as they are shown and saved.
class MessageTest : public QObject {
    Q_OBJECT

private slots:
    void argumentsStayAsTheyAre() {
        QCOMPARE(Message::tr("with %1 instead of %2").arg("`%2 = add`", "`%1`").english(),
                 "with `%2 = add` instead of `%1`");
        QCOMPARE(Message::tr("%1 of %2").arg(3).arg(0.5).english(), "3 of 0.5");
    }

    void aListLeavesOutEmptyParts() {
        const Message word = Message::verbatim("a");
        QVERIFY(Message::list({{}, {}}).isEmpty());
        QVERIFY(Message::list({{}, word}) == word);
        QCOMPARE(Message::list({word, {}, word, word}).english(), "a, a, a");
    }

    void onlyCulpritsOwnWordsAreTranslated() {
        QObject owner;
        useLanguage(QLocale("zh_CN"), &owner);
        for (const QString path : {"go", "/none/Mr. Nothing. Read it/the program"}) {
            try {
                readInput(path);
                QFAIL("There is such a file.");
            } catch (const InputError& error) {
                QVERIFY(error.message().translated().startsWith("无法读取 " + path));
                QVERIFY(error.message().english().startsWith("Cannot read " + path));
            }
        }
    }

    void englishIsChosenIfItComesFirst() {
        qputenv("LANGUAGE", "en_US:zh_CN");
        const auto errorsOf = [] {
            return runProcess({QCoreApplication::applicationDirPath() + "/culprit", {"go"}}).errors;
        };
        QVERIFY(errorsOf().contains("There is no command \"go\""));
        qputenv("LANGUAGE", "de:zh_CN:en");
        QVERIFY(errorsOf().contains("没有命令“go”"));
        qunsetenv("LANGUAGE");
    }

    void isReadAsItWasSaved() {
        Random random(1);
        for (int round = 0; round < 300; ++round) {
            const Message message = anyMessage(random, 4);
            const QByteArray file = QJsonDocument(QJsonArray{toSavedJson(message)}).toJson();
            QVERIFY2(messageFromJson(QJsonDocument::fromJson(file)[0]) == message, file);
        }
    }

    void aStrangersMessageCannotMultiply() {
        QJsonArray json{"%1", "x"};
        for (int depth = 0; depth < 100; ++depth)
            json = QJsonArray{"%1%1%1%1", json};
        QVERIFY(messageFromJson(json).english().size() < 1000);
    }

    void aSavedSentenceBecomesItsSignature_data() {
        using enum Signature::Cause;
        QTest::addColumn<Signature>("signature");
        const auto row = [](const char* sentence, const Signature& signature) {
            QTest::newRow(sentence) << signature;
        };
        row("Assertion `a && \"not in range\"` failed in GVNPass::run",
            {Assertion, "a && \"not in range\"", "GVNPass::run"});
        row("Unreachable code reached: Bad type in cast in fold", {Unreachable, "Bad type in cast", "fold"});
        row("Fatal error: Bad type in cast", {FatalError, "Bad type in cast"});
        row("Fatal error: Cannot select in the back end",
            {.cause = FatalError, .detail = "Cannot select", .stage = Stage::BackEnd});
        row("SIGSEGV in a recursion through visit", {Signal, "SIGSEGV", "visit", true});
        row("Exit status 1", {ExitStatus, "1"});
        row("Invalid IR after licm: PHI nodes: not grouped", {InvalidIr, "PHI nodes: not grouped", "licm"});
        row("instcombine does not finish", {Hang, {}, "instcombine"});
        row("the front end runs out of memory", {.cause = Memory, .stage = Stage::FrontEnd});
        row("Wrong code", {WrongCode});
        row("Wrong code (or a change that -adce-remove-loops allows by design) after adce",
            {WrongCode, "-adce-remove-loops", "adce"});
        row("Wrong code from the back end", {.cause = WrongCode, .stage = Stage::BackEnd});
    }

    void aSavedSentenceBecomesItsSignature() {
        QFETCH(Signature, signature);
        const QString sentence = QTest::currentDataTag();
        QVERIFY(signatureFromJson(sentence, {{"llvm/lib/a.cpp", "fold", 1}}) == signature);
        QVERIFY(signatureFromJson(toJson(signature, JsonForm::Saved)) == signature);
        QCOMPARE(toJson(signature, JsonForm::Printed).toString(), sentence);
    }
};

QTEST_GUILESS_MAIN(MessageTest)
#include "MessageTest.moc"
