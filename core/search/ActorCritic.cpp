#include "core/search/ActorCritic.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace culprit {

namespace {

constexpr double learningRate = 0.01;
constexpr double discount = 0.9;
constexpr std::size_t stepsPerUpdate = 5;
constexpr std::size_t hiddenSize = 16;

} // namespace

ActorCritic::Network::Network(std::size_t inputs, std::size_t outputs, Random& random)
    : m_hidden(hiddenSize, Neuron(inputs + 1)), m_output(outputs, Neuron(hiddenSize + 1)) {
    for (Neuron& neuron : m_hidden)
        for (Weight& weight : neuron)
            weight.value = (2 * random.unit() - 1) / std::sqrt(static_cast<double>(neuron.size()));
}

std::vector<double> ActorCritic::Network::sums(const Layer& layer, std::span<const double> input) {
    std::vector<double> result;
    for (const Neuron& neuron : layer) {
        double& sum = result.emplace_back(neuron.back().value);
        for (std::size_t index = 0; index < input.size(); ++index)
            sum += neuron[index].value * input[index];
    }
    return result;
}

void ActorCritic::Network::addGradient(Neuron& neuron, std::span<const double> input, double direction) {
    for (std::size_t index = 0; index < input.size(); ++index)
        neuron[index].gradient += direction * input[index];
    neuron.back().gradient += direction;
}

std::vector<double> ActorCritic::Network::hiddenValues(std::span<const double> input) const {
    std::vector<double> values = sums(m_hidden, input);
    for (double& value : values)
        value = std::tanh(value);
    return values;
}

std::vector<double> ActorCritic::Network::evaluate(std::span<const double> input) const {
    return sums(m_output, hiddenValues(input));
}

void ActorCritic::Network::accumulate(std::span<const double> input, std::span<const double> direction) {
    const std::vector<double> hidden = hiddenValues(input);
    for (std::size_t output = 0; output < m_output.size(); ++output)
        addGradient(m_output[output], hidden, direction[output]);
    for (std::size_t unit = 0; unit < hiddenSize; ++unit) {
        double pull = 0;
        for (std::size_t output = 0; output < m_output.size(); ++output)
            pull += direction[output] * m_output[output][unit].value;
        addGradient(m_hidden[unit], input, pull * (1 - hidden[unit] * hidden[unit]));
    }
}

void ActorCritic::Network::update() {
    constexpr double meanDecay = 0.9;
    constexpr double squareDecay = 0.999;
    constexpr double epsilon = 1e-8;
    ++m_updates;
    const double meanWeight = 1 - std::pow(meanDecay, m_updates);
    const double squareWeight = 1 - std::pow(squareDecay, m_updates);
    for (Layer* layer : {&m_hidden, &m_output})
        for (Neuron& neuron : *layer)
            for (auto& [value, gradient, mean, meanSquare] : neuron) {
                mean = std::lerp(gradient, mean, meanDecay);
                meanSquare = std::lerp(gradient * gradient, meanSquare, squareDecay);
                value += learningRate * mean / meanWeight / (std::sqrt(meanSquare / squareWeight) + epsilon);
                gradient = 0;
            }
}

ActorCritic::ActorCritic(std::size_t stateSize, std::size_t actionCount, std::uint64_t seed)
    : m_random(seed), m_actionCount(actionCount), m_actor(stateSize, actionCount, m_random),
      m_critic(stateSize, 1, m_random) {}

std::vector<double> ActorCritic::policy(std::span<const double> state,
                                        std::span<const std::size_t> allowed) const {
    const std::vector<double> preferences = m_actor.evaluate(state);
    const auto preferenceOf = [&](std::size_t action) { return preferences[action]; };
    const double highest = preferenceOf(std::ranges::max(allowed, {}, preferenceOf));
    std::vector<double> chances;
    double total = 0;
    for (const std::size_t action : allowed)
        total += chances.emplace_back(std::exp(preferenceOf(action) - highest));
    for (double& chance : chances)
        chance /= total;
    return chances;
}

std::size_t ActorCritic::choose(std::span<const double> state, std::span<const std::size_t> allowed) {
    const std::vector<double> chances = policy(state, allowed);
    double draw = m_random.unit();
    std::size_t index = 0;
    for (; index + 1 < allowed.size() && draw >= chances[index]; ++index)
        draw -= chances[index];
    return allowed[index];
}

void ActorCritic::observe(Step step) {
    m_steps.push_back(std::move(step));
    if (m_steps.size() == stepsPerUpdate)
        train();
}

void ActorCritic::train() {
    double gain = m_critic.evaluate(m_steps.back().nextState).front();
    for (; !m_steps.empty(); m_steps.pop_back()) {
        const Step& step = m_steps.back();
        gain = step.reward + discount * gain;
        const double advantage = gain - m_critic.evaluate(step.state).front();
        m_critic.accumulate(step.state, std::array{advantage});

        const std::vector<double> chances = policy(step.state, step.allowed);
        std::vector<double> direction(m_actionCount);
        for (std::size_t index = 0; index < chances.size(); ++index)
            direction[step.allowed[index]] = -advantage * chances[index];
        direction[step.action] += advantage;
        m_actor.accumulate(step.state, direction);
    }
    m_actor.update();
    m_critic.update();
}

} // namespace culprit
