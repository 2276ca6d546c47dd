#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>

#include "computer/fevga/chances.hpp"
#include "computer/fevga/features.hpp"
#include "computer/weights.hpp"

namespace tavli::computer::fevga {

inline constexpr std::size_t first_width = 128;
inline constexpr std::size_t second_width = 32;
/// The log odds of a win, of a win being double, and of a loss being double.
inline constexpr std::size_t output_count = 3;

/// Two rectified layers. The player runs them in whole numbers, and the trainer in floats.
template <class Number>
struct alignas(64) Layers {
  using First = std::array<Number, first_width>;
  using Second = std::array<Number, second_width>;

  /// The row for a feature's value 0 is all zeros.
  std::array<First, row_count> rows;
  First first_bias;
  std::array<First, second_width> second;
  Second second_bias;
  std::array<Second, output_count> output;
  std::array<Number, output_count> output_bias;

  const First& row_for(std::size_t feature, const Features& values) const {
    return rows[first_rows[feature] + values[feature]];
  }
};

/// Calls `visit` with the matching arrays of several sets of layers, for all but the rows.
template <class Visit, class... Sets>
void each_dense_array(const Visit& visit, Sets&... sets) {
  visit(sets.first_bias...);
  for (std::size_t i = 0; i < second_width; ++i) visit(sets.second[i]...);
  visit(sets.second_bias...);
  for (std::size_t i = 0; i < output_count; ++i) visit(sets.output[i]...);
  visit(sets.output_bias...);
}

/// The same for every array, in the order of the file.
template <class Visit, class... Sets>
void each_array(const Visit& visit, Sets&... sets) {
  for (std::size_t i = 0; i < row_count; ++i) visit(sets.rows[i]...);
  each_dense_array(visit, sets...);
}

/// Weights and activations are fixed-point numbers with this many binary places.
inline constexpr int binary_places = 10;
using Network = Layers<std::int16_t>;
/// For each unit of the second layer, its weights for two neighbouring inputs.
using PairWeights = std::array<std::int16_t, 2 * second_width>;
using SecondSums = std::array<std::int32_t, second_width>;

Shape network_shape();
Weights to_weights(const Network& network);
std::unique_ptr<Network> to_network(const Weights& weights);

/// Runs a network on one thread. It keeps the first layer's sums, and adds only the features that
/// differ from the last position. The sums wrap, so the result never depends on what came before.
class Predictor {
 public:
  explicit Predictor(const Network& network, Instructions instructions = best_instructions());

  /// For the side about to roll, in each of up to a batch of positions.
  void predict(std::span<const Position> positions, std::span<Chances> chances);

 private:
  using LogOdds = std::array<float, output_count>;

  void describe(std::span<const Position> positions, Batch<Features>& features) const;
  void run(std::span<const Features> features, Batch<LogOdds>& outputs);
  LogOdds run_portably(const Features& features);
  TAVLI_FOR_AVX2 LogOdds run_with_avx2(const Features& features);
  TAVLI_FOR_AVX512 void run_with_avx512(std::span<const Features> features,
                                        Batch<LogOdds>& outputs);
  LogOdds run_with_neon(const Features& features);
  LogOdds outputs_from(const SecondSums& sums) const;

  alignas(64) Network::First sums_;
  /// The second layer's weights for each pair of its inputs, as the vector instructions take them.
  alignas(64) std::array<PairWeights, first_width / 2> by_pairs_;
  alignas(64) Features features_{};
  const Network* network_;
  Instructions instructions_;
};

}  // namespace tavli::computer::fevga
