#include "core/model/Job.h"
#include "core/support/Error.h"
#include "tests/support/SourceFolder.h"
#include "tests/support/TranslateSource.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

using namespace culprit;

namespace {

const QByteArray loops = R"(
    double sin(double);
    int table[64];
    int mix(int a, int b) {
        for (int i = 0; i < 7; ++i)
            a = (a * 31 + table[(b + i) & 63]) ^ (a >> 3);
        return a;
    }
    int twice(int a, int b) { return mix(a, b) + mix(b, a); }
    int sum(const int* values, int count) {
        int total = 0;
        for (int i = 0; i < count; ++i)
            total += values[i] > 0 ? values[i] : 1;
        return total;
    }
    void waves(double* values) {
        for (int i = 0; i < 1000; ++i)
            values[i] = sin(values[i]);
    })";

const QByteArray classes = R"(
    struct Shape { virtual ~Shape() {} virtual int area() const = 0; };
    struct Square : Shape { int side; Square(int s) : side(s) {} int area() const { return side * side; } };
    template <int N> int power(int x) { return N ? x * power<N ? N - 1 : 0>(x) : 1; }
    int check(int);
    int total(int count) {
        int result = 0;
        for (int i = 0; i < count; ++i)
            try { Square square(i); result += check(power<3>(square.area())); } catch (int) { --result; }
        return result;
    })";

/// Drops the file's name, the names of values, and comments that list predecessors in no fixed order.
QString code(const QByteArray& ir) {
    const QString text = stockOpt({"-passes=strip", "-S"}, ir);
    return text.sliced(text.indexOf("target ")).remove(QRegularExpression(" *; preds.*"));
}

} // namespace

class ClangInputTest : public QObject {
    Q_OBJECT

    SourceFolder m_folder;

    QString refusal(const QByteArray& source, const QStringList& arguments) {
        try {
            return m_folder.translate("refused.c", source, arguments).ir;
        } catch (const InputError& error) {
            return error.message().english();
        }
    }

private slots:
    void knowsSuffixes() {
        QVERIFY(isCOrCxx("a.b/x.c") && isCOrCxx(":/x.cpp") && isCOrCxx("U.CPP"));
        QVERIFY(!isCOrCxx("x.c.ll") && !isCOrCxx("x.bc"));
    }

    void doesWhatClangDoes_data() {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QStringList>("flags");
        for (const QString& path : {m_folder.add("loops.c", loops), m_folder.add("classes.cpp", classes)})
            for (const QString flags :
                 {"-O1", "-O2", "-O3 -march=haswell", "-Os", "-Oz",
                  "-O2 -fno-unroll-loops -fno-slp-vectorize -mllvm -force-vector-width=2",
                  "-Ofast -fveclib=libmvec"})
                QTest::newRow(qPrintable(path.section('/', -1) + ' ' + flags)) << path << flags.split(' ');
        for (int seed = 1; const QString level : {"-O2", "-O3", "-Os"}) {
            const QByteArray random =
                runChecked({.program = "csmith",
                            .arguments = {"--max-funcs", "3", "--seed", QString::number(seed++)},
                            .directory = m_folder.path("")});
            QTest::newRow(qPrintable("csmith " + level)) << m_folder.add("random" + level + ".c", random)
                                                         << QStringList{level, "-w", "-I/usr/include/csmith"};
        }
    }
    void doesWhatClangDoes() {
        QFETCH(QString, path);
        QFETCH(QStringList, flags);
        const QByteArray real =
            runChecked({.program = stockTool("clang"),
                        .arguments = flags + QStringList{"-S", "-emit-llvm", "-o-", path}});
        QCOMPARE(code(optimizeWithStockOpt(translateSource(path, flags, {}))), code(real));
    }

    void sortsMixedArguments() {
        const QString header = m_folder.add("include/value.h", "int value = VALUE;");
        const TranslatedSource source = m_folder.translate(
            "mixed.c", "#include <value.h>\nint main() { return value; }",
            {"-mem2reg", "-D", "VALUE=41", "-float2int", "-fwrapv", "-I" + header.section('/', 0, -2),
             "-std=c99", "-loop-unswitch", "-march=haswell", "-force-vector-width", "4", "-mllvm",
             "-enable-pre=0", "-S"});
        QCOMPARE(source.optArguments, QStringList({"-mem2reg", "-float2int", "-loop-unswitch",
                                                   "-force-vector-width", "4", "-enable-pre=0"}));
        QVERIFY(source.ir.contains("i32 41") && source.ir.contains("haswell") &&
                source.ir.contains("alloca"));
        QVERIFY(!source.ir.contains("optnone"));
    }

    void takesProcessorAsLlcSpellsIt() {
        const auto ir = [&](const QStringList& arguments) {
            return m_folder.translate("cpu.c", "void f() {}", arguments).ir;
        };
        QVERIFY(ir({"-O2", "-mcpu=haswell"}).contains(R"("target-cpu"="haswell")"));
        QVERIFY(ir({"-passes=sroa", "-mcpu", "znver2", "-mattr=+avx512f"}).contains("+avx512f"));
        QVERIFY(
            ir({"-O2", "-mcpu=neoverse-v1", "-target", "aarch64"}).contains(R"("target-cpu"="neoverse-v1")"));
    }

    void neverRunsOptimizer() {
        // The inliner cannot start without its replay file.
        const QString option = "-cgscc-inline-replay=" + m_folder.path("absent");
        const TranslatedSource source = m_folder.translate("fatal.c", loops, {"-O2", option});
        QVERIFY(source.optArguments.contains(option));
        QVERIFY_THROWS_EXCEPTION(ToolchainError, optimizeWithStockOpt(source));
    }

    void ignoresPlaceAndEncoding() {
        const QByteArray source = "const char* name = __FILE__;\nint main() {\n}\n";
        QCOMPARE(
            m_folder.translate("a 目录/x.c", "\xEF\xBB\xBF" + QByteArray(source).replace("\n", "\r\n")).ir,
            m_folder.translate("x.c", source).ir);
    }

    void readsResources() {
        QDirIterator examples(":/examples", {"*.c"}, QDir::Files, QDirIterator::Subdirectories);
        QVERIFY(examples.hasNext());
        QVERIFY(translateSource(examples.next(), {"-O2"}, {}).ir.contains("define "));
    }

    void refusesBadInput() {
        QVERIFY(refusal("int main() { return y; }", {"-O2"}).contains("undeclared identifier 'y'"));
        QVERIFY(refusal("int x;", {"-O2", "-fnonsense"}).contains("-fnonsense"));
        QVERIFY(refusal("int x;", {"-O2", "-mllvm"}).contains("needs a value"));
        QVERIFY(refusal("#pragma clang __debug crash", {"-O2"}).contains("front end fails"));
        QVERIFY_THROWS_EXCEPTION(InputError, translateSource(m_folder.path("absent.c"), {"-O2"}, {}));
    }
};

QTEST_GUILESS_MAIN(ClangInputTest)
#include "ClangInputTest.moc"
