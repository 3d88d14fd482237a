#pragma once

#include "core/support/Random.h"

#include <span>
#include <vector>

namespace culprit {

/// Advantage actor-critic learning with two small networks. It starts out choosing uniformly.
class ActorCritic {
public:
    struct Step {
        std::vector<double> state;
        /// The actions there were to choose from.
        std::vector<std::size_t> allowed;
        std::size_t action = 0;
        double reward = 0;
        std::vector<double> nextState;
    };

    ActorCritic(std::size_t stateSize, std::size_t actionCount, std::uint64_t seed);

    /// Draws one of the allowed actions from the policy.
    std::size_t choose(std::span<const double> state, std::span<const std::size_t> allowed);

    /// Steps must come in the order they were taken. Every fifth updates the networks.
    void observe(Step step);

private:
    /// One hidden tanh layer, trained with Adam.
    class Network {
    public:
        Network(std::size_t inputs, std::size_t outputs, Random& random);

        [[nodiscard]] std::vector<double> evaluate(std::span<const double> input) const;
        /// Notes the direction in which the outputs for this input should move.
        void accumulate(std::span<const double> input, std::span<const double> direction);
        void update();

    private:
        struct Weight {
            double value = 0;
            double gradient = 0;
            double mean = 0;
            double meanSquare = 0;
        };
        /// A weight for each input, then the bias.
        using Neuron = std::vector<Weight>;
        using Layer = std::vector<Neuron>;

        static std::vector<double> sums(const Layer& layer, std::span<const double> input);
        static void addGradient(Neuron& neuron, std::span<const double> input, double direction);
        [[nodiscard]] std::vector<double> hiddenValues(std::span<const double> input) const;

        Layer m_hidden;
        Layer m_output;
        int m_updates = 0;
    };

    /// The probability of each allowed action.
    [[nodiscard]] std::vector<double> policy(std::span<const double> state,
                                             std::span<const std::size_t> allowed) const;
    void train();

    Random m_random;
    std::size_t m_actionCount;
    Network m_actor;
    Network m_critic;
    std::vector<Step> m_steps;
};

} // namespace culprit
