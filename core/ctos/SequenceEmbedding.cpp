// Doc2Vec (Le and Mikolov, 2014) with negative sampling. A sequence's vector learns to predict each of its
// passes together with that pass's neighbours ("distributed memory"), and alone ("bag of words"). With only
// the first, the neighbours would explain all that near copies share, and their vectors would drift apart.
#include "core/ctos/SequenceEmbedding.h"

#include "core/support/Error.h"
#include "core/support/Random.h"

#include <QHash>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace culprit {
namespace {

constexpr std::size_t dimensions = 32;
constexpr std::size_t window = 2;
constexpr int negativeSamples = 4;
constexpr float firstLearningRate = 0.05F;
/// Few sequences need many epochs to leave their random start; many need few.
constexpr std::size_t wantedPredictions = 1'000'000;
constexpr std::size_t fewestEpochs = 10;
constexpr std::size_t mostEpochs = 200;

using Vector = std::array<float, dimensions>;
using Word = std::size_t;

float dot(const Vector& left, const Vector& right) {
    return std::transform_reduce(left.begin(), left.end(), right.begin(), 0.0F);
}

/// `addend` is a copy so that the compiler may vectorize.
void addScaled(Vector& sum, Vector addend, float factor) {
    for (std::size_t axis = 0; axis < dimensions; ++axis)
        sum[axis] += factor * addend[axis];
}

class Doc2Vec {
public:
    Doc2Vec(const std::vector<QStringList>& sequences, std::uint64_t seed) : m_random(seed) {
        QHash<QString, Word> vocabulary;
        std::vector<std::size_t> counts;
        for (const QStringList& sequence : sequences) {
            std::vector<Word>& text = m_texts.emplace_back();
            for (const QString& pass : sequence) {
                text.push_back(vocabulary.value(pass, counts.size()));
                vocabulary.insert(pass, text.back());
                counts.resize(vocabulary.size());
                ++counts[text.back()];
            }
            m_length += text.size();
        }
        for (Word word = 0; word < counts.size(); ++word)
            m_noise.insert(m_noise.end(), std::lround(std::pow(counts[word], 0.75)), word);
        m_documents = smallRandomVectors(m_texts.size());
        m_neighbours = smallRandomVectors(counts.size());
        m_memoryOutputs.resize(counts.size());
        m_bagOutputs.resize(counts.size());
    }

    void train(const std::stop_token& stop) {
        const std::size_t epochs = std::clamp(wantedPredictions / (m_length + 1), fewestEpochs, mostEpochs);
        std::vector<std::size_t> order(m_texts.size());
        std::iota(order.begin(), order.end(), 0);
        for (std::size_t epoch = 0; epoch < epochs; ++epoch) {
            const float rate =
                firstLearningRate * (1 - static_cast<float>(epoch) / static_cast<float>(epochs));
            m_random.shuffle(order);
            for (const std::size_t document : order) {
                throwIfStopped(stop);
                for (std::size_t place = 0; place < m_texts[document].size(); ++place)
                    learn(document, place, rate);
            }
        }
    }

    /// A vector's length mostly tells how long its sequence is, so only the direction is kept.
    [[nodiscard]] std::vector<Embedding> directions() const {
        std::vector<Embedding> result;
        for (const Vector& document : m_documents) {
            Vector unit{};
            addScaled(unit, document, 1 / std::sqrt(dot(document, document)));
            result.emplace_back(unit.begin(), unit.end());
        }
        return result;
    }

private:
    std::vector<Vector> smallRandomVectors(std::size_t count) {
        std::vector<Vector> vectors(count);
        for (Vector& vector : vectors)
            std::ranges::generate(vector,
                                  [&] { return static_cast<float>((m_random.unit() - 0.5) / dimensions); });
        return vectors;
    }

    void learn(std::size_t document, std::size_t place, float rate) {
        const std::vector<Word>& text = m_texts[document];
        std::array<Vector*, 2 * window + 1> inputs{&m_documents[document]};
        std::size_t count = 1;
        for (std::size_t near = place - std::min(place, window); near <= place + window; ++near)
            if (near != place && near < text.size())
                inputs[count++] = &m_neighbours[text[near]];
        Vector mean{};
        for (std::size_t input = 0; input < count; ++input)
            addScaled(mean, *inputs[input], 1 / static_cast<float>(count));

        const Vector correction = predict(text[place], mean, m_memoryOutputs, rate);
        for (std::size_t input = 0; input < count; ++input)
            addScaled(*inputs[input], correction, 1);
        addScaled(m_documents[document], predict(text[place], m_documents[document], m_bagOutputs, rate), 1);
    }

    /// Moves `outputs` towards telling the word from random ones, and returns how `input` should move.
    Vector predict(Word word, const Vector& input, std::vector<Vector>& outputs, float rate) {
        Vector correction{};
        const auto train = [&](Vector& output, float truth) {
            const float step = rate * (truth - 1 / (1 + std::exp(-dot(input, output))));
            addScaled(correction, output, step);
            addScaled(output, input, step);
        };
        train(outputs[word], 1);
        for (int sample = 0; sample < negativeSamples; ++sample)
            if (const Word other = m_random.pick(m_noise); other != word)
                train(outputs[other], 0);
        return correction;
    }

    Random m_random;
    std::vector<std::vector<Word>> m_texts;
    std::size_t m_length = 0;
    /// Each word as often as it should be drawn as a counterexample.
    std::vector<Word> m_noise;
    std::vector<Vector> m_documents;
    std::vector<Vector> m_neighbours;
    std::vector<Vector> m_memoryOutputs;
    std::vector<Vector> m_bagOutputs;
};

} // namespace

std::vector<Embedding> embedSequences(const std::vector<QStringList>& sequences, std::uint64_t seed,
                                      const std::stop_token& stop) {
    Doc2Vec model(sequences, seed);
    model.train(stop);
    return model.directions();
}

} // namespace culprit
