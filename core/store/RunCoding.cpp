#include "core/store/RunCoding.h"

#include "core/support/Error.h"
#include "core/support/MessageJson.h"

#include <QCborArray>
#include <QCborMap>
#include <QSet>

namespace culprit {
namespace {

enum RunField {
    OriginField,
    VerdictField,
    Description,
    Text,
    AvoidedBranch,
    Coverage,
    Both,
    Either,
    CoverageKey,
    Steps,
    LongestInvocation,
    RunFieldCount
};

enum PlaceField { Probe, Path, Function, Line, PlaceFieldCount };

void require(bool condition) {
    if (!condition)
        throw InputError(Message::tr("Its runs cannot be read."));
}

/// Qt would also convert a floating-point number, whether or not it fits.
qint64 integerOf(const QCborValue& value) {
    require(value.isInteger());
    return value.toInteger();
}

} // namespace

QByteArray encodeBasis(const RunBasis& basis) {
    QCborArray places;
    for (std::size_t index = 0; index < basis.places.size(); ++index) {
        const SourcePlace& place = basis.places[index];
        places << qint64{basis.probes[index]} << place.path << place.function << place.line;
    }
    return QCborMap{{"program", basis.program}, {"passes", basis.passes}, {"places", places}}
        .toCborValue()
        .toCbor();
}

RunBasis decodeBasis(const QByteArray& cbor) {
    const QCborValue value = QCborValue::fromCbor(cbor);
    const QCborArray places = value["places"].toArray();
    require(value["places"].isArray() && places.size() % PlaceFieldCount == 0);
    RunBasis basis{value["program"].toByteArray(), value["passes"].toString()};
    QSet<QString> names;
    const auto shared = [&](const QCborValue& text) { return *names.insert(text.toString()); };
    for (qsizetype at = 0; at < places.size(); at += PlaceFieldCount) {
        const auto probe = static_cast<std::uint32_t>(integerOf(places[at + Probe]));
        require(basis.probes.empty() || basis.probes.back() < probe);
        basis.probes.push_back(probe);
        basis.places.push_back({shared(places[at + Path]), shared(places[at + Function]),
                                static_cast<int>(integerOf(places[at + Line]))});
        require(isPlaceInLlvm(basis.places.back().path, basis.places.back().line));
    }
    return basis;
}

QByteArray encodeRuns(std::span<const std::shared_ptr<const Run>> runs) {
    QCborArray fields;
    for (const auto& run : runs)
        fields << static_cast<int>(run->origin) << static_cast<int>(run->verdict)
               << QCborValue::fromJsonValue(toSavedJson(run->description)) << run->packedText
               << (run->avoidedBranch ? QCborValue(qint64{*run->avoidedBranch}) : nullptr)
               << run->packedCoverage << qint64{run->overlap.both} << qint64{run->overlap.either}
               << static_cast<qint64>(run->coverageKey) << static_cast<qint64>(run->steps)
               << static_cast<qint64>(run->longestInvocation);
    return fields.toCborValue().toCbor();
}

QList<std::shared_ptr<const Run>> decodeRuns(const QByteArray& cbor, const RunBasis& basis) {
    const QCborArray fields = QCborValue::fromCbor(cbor).toArray();
    require(!fields.isEmpty() && fields.size() % RunFieldCount == 0);
    QList<std::shared_ptr<const Run>> runs;
    for (qsizetype at = 0; at < fields.size(); at += RunFieldCount) {
        const auto number = [&](RunField field) {
            return static_cast<std::uint64_t>(integerOf(fields[at + field]));
        };
        require(number(OriginField) < originCount &&
                number(VerdictField) <= static_cast<std::uint64_t>(RunVerdict::Undecided) &&
                number(Both) <= number(Either) && number(Either) <= UINT32_MAX);
        Run run{
            .origin = static_cast<Origin>(number(OriginField)),
            .verdict = static_cast<RunVerdict>(number(VerdictField)),
            .description = messageFromJson(fields[at + Description].toJsonValue()),
            .packedText = fields[at + Text].toByteArray(),
            .packedCoverage = fields[at + Coverage].toByteArray(),
            .overlap = {static_cast<std::uint32_t>(number(Both)), static_cast<std::uint32_t>(number(Either))},
            .coverageKey = number(CoverageKey),
            .steps = number(Steps),
            .longestInvocation = number(LongestInvocation)};
        if (run.origin == Origin::Branch) {
            run.avoidedBranch = static_cast<std::uint32_t>(number(AvoidedBranch));
            require(std::ranges::binary_search(basis.probes, *run.avoidedBranch));
        }
        runs += std::make_shared<const Run>(std::move(run));
    }
    return runs;
}

} // namespace culprit
