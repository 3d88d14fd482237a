#include "core/support/Random.h"
#include "tests/fuzz/Targets.h"

#include <QTest>

using namespace culprit;

namespace {

/// With a few pieces cut, overwritten, or copied from elsewhere in it.
QByteArray damaged(QByteArray bytes, Random& random) {
    const auto below = [&](qsizetype bound) { return static_cast<qsizetype>(random.below(bound)); };
    for (qsizetype edits = 1 + below(3); edits > 0; --edits) {
        const QByteArray piece = below(2) == 0 ? bytes.mid(below(bytes.size() + 1), below(12))
                                               : QByteArray(1, static_cast<char>(random.next()));
        const qsizetype place = below(bytes.size() + 1);
        bytes = bytes.left(place) + piece + bytes.mid(place + (below(2) == 0 ? piece.size() : below(4)));
    }
    return bytes;
}

} // namespace

/// The fuzzer's targets on inputs that are the same every time.
class ParserTest : public QObject {
    Q_OBJECT

private slots:
    void survivesDamage_data() {
        QTest::addColumn<std::size_t>("index");
        for (std::size_t index = 0; const fuzz::Target& target : fuzz::targets())
            QTest::newRow(target.name) << index++;
    }

    void survivesDamage() {
        QFETCH(const std::size_t, index);
        const fuzz::Target target = fuzz::targets()[index];
        Random random(1);
        int accepted = 0;
        for (const QByteArray& seed : target.seeds) {
            QVERIFY(target.check(seed));
            for (int round = 0; round < 300; ++round) {
                const QByteArray input = damaged(seed, random);
                try {
                    accepted += int{target.check(input)};
                } catch (const std::logic_error& broken) {
                    QFAIL(QByteArray(broken.what()) + ": " + input.toPercentEncoding(" "));
                }
            }
        }
        QCOMPARE_GT(accepted, 10);
    }
};

QTEST_GUILESS_MAIN(ParserTest)
#include "ParserTest.moc"
