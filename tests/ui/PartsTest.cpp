#include "ui/RequestBar.h"

#include <QTest>

using namespace culprit;

class PartsTest : public QObject {
    Q_OBJECT

private slots:
    void argumentsSurviveTheField() {
        const QStringList arguments{"-passes=function(licm<allowspeculation>)", "-I/my 头文件",
                                    R"(-DNAME="a b")", "$HOME;*", R"(C:\it's)"};
        RequestBar bar({}, {});
        bar.setArguments(arguments);
        QCOMPARE(bar.request().arguments, arguments);
    }
};

QTEST_MAIN(PartsTest)
#include "PartsTest.moc"
