#include "core/support/Random.h"
#include "core/toolchain/RunResult.h"
#include "tests/fuzz/Targets.h"

#include <QCborArray>
#include <QTest>

#include <cstring>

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

fuzz::Target targetNamed(const QByteArray& name) {
    const std::vector<fuzz::Target> all = fuzz::targets();
    return *std::ranges::find_if(all, [&](const fuzz::Target& target) { return name == target.name; });
}

} // namespace

/// The fuzzer's targets on inputs that are the same every time.
class ParserTest : public QObject {
    Q_OBJECT

private slots:
    void aStoredRunHoldsOnlyWholeNumbers() {
        const fuzz::Target target = targetNamed("stored-runs");
        QCborArray fields = QCborValue::fromCbor(target.seeds.front()).toArray();
        fields[fields.size() - 1] = -6e35;
        QVERIFY(!target.check(fields.toCborValue().toCbor()));
    }

    void aBranchInAListingHasBothOutcomes() {
        const fuzz::Target target = targetNamed("listing");
        QByteArray listing = target.seeds.front();
        listing[sizeof(protocol::ListingHeader) + offsetof(protocol::ListedProbe, kind)] =
            static_cast<char>(probes::SiteKind::BranchTrue);
        QVERIFY(!target.check(listing));
    }

    void anyByteOfARunIsATruthValue() {
        const auto shared = std::make_unique<protocol::Shared>();
        std::memset(&shared->progress.started, 2, 1);
        QCOMPARE(int{readRun(*shared, ProbeMap(targetNamed("listing").seeds.front()), false, false).started},
                 1);
    }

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
