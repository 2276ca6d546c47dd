#include "computer/fevga/network.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace tavli::computer::fevga {
namespace {

/// It wraps, as the vector instructions do.
template <class Input, std::size_t size>
std::int32_t dot(const std::array<Input, size>& a, const std::array<std::int16_t, size>& b) {
  std::uint32_t sum = 0;
  for (std::size_t i = 0; i < size; ++i)
    sum += static_cast<std::uint32_t>(std::int64_t{a[i]} * b[i]);
  return static_cast<std::int32_t>(sum);
}

}  // namespace

Shape network_shape() { return {row_count, first_width, second_width, output_count}; }

Weights to_weights(const Network& network) {
  Weights weights{.shape = network_shape()};
  auto& values = weights.values;
  each_array([&](const auto& array) { values.insert(values.end(), array.begin(), array.end()); },
             network);
  return weights;
}

std::unique_ptr<Network> to_network(const Weights& weights) {
  auto network = std::make_unique<Network>();
  auto next = weights.values.begin();
  const auto fill = [&](auto& array) {
    if (weights.values.end() - next < std::ssize(array)) {
      throw std::runtime_error("the weights are too few for the network");
    }
    std::copy_n(next, array.size(), array.begin());
    next += array.size();
  };
  each_array(fill, *network);
  return network;
}

Predictor::Predictor(const Network& network, Instructions instructions)
    : sums_(network.first_bias), network_(&network), instructions_(instructions) {
  for (std::size_t input = 0; input < first_width; ++input) {
    for (std::size_t unit = 0; unit < second_width; ++unit) {
      by_pairs_[input / 2][2 * unit + input % 2] = network.second[unit][input];
    }
  }
}

void Predictor::predict(std::span<const Position> positions, std::span<Chances> chances) {
  alignas(64) Batch<Features> features;
  describe(positions, features);
  Batch<LogOdds> outputs;
  run(std::span(features).first(positions.size()), outputs);
  for (std::size_t i = 0; i < positions.size(); ++i) {
    const auto chance = [&](std::size_t output) { return 1 / (1 + std::exp(-outputs[i][output])); };
    const float win = chance(0);
    chances[i] = {win, stake_against(positions[i].waiter) == Stake::doubled ? win * chance(1) : 0,
                  stake_against(positions[i].mover) == Stake::doubled ? (1 - win) * chance(2) : 0};
  }
}

void Predictor::describe(std::span<const Position> positions, Batch<Features>& features) const {
#ifdef __x86_64__
  if (instructions_ != Instructions::portable) return describe_with_avx2(positions, features);
#endif
  std::ranges::transform(positions, features.begin(), features_of);
}

void Predictor::run(std::span<const Features> features, Batch<LogOdds>& outputs) {
  auto run_one = &Predictor::run_portably;
#ifdef __x86_64__
  if (instructions_ == Instructions::avx512) return run_with_avx512(features, outputs);
  if (instructions_ == Instructions::avx2) run_one = &Predictor::run_with_avx2;
#elif defined(__aarch64__)
  if (instructions_ == Instructions::neon) run_one = &Predictor::run_with_neon;
#endif
  for (std::size_t i = 0; i < features.size(); ++i) outputs[i] = (this->*run_one)(features[i]);
}

Predictor::LogOdds Predictor::run_portably(const Features& features) {
  Network::First sums = sums_;
  for (std::size_t i = 0; i < feature_count; ++i) {
    if (features[i] == features_[i]) continue;
    const Network::First& now = network_->row_for(i, features);
    const Network::First& before = network_->row_for(i, features_);
    for (std::size_t j = 0; j < first_width; ++j) {
      sums[j] = static_cast<std::int16_t>(sums[j] + now[j] - before[j]);
    }
  }
  sums_ = sums;
  features_ = features;
  for (std::int16_t& sum : sums) sum = std::max<std::int16_t>(sum, 0);
  SecondSums second;
  for (std::size_t i = 0; i < second_width; ++i) second[i] = dot(sums, network_->second[i]);
  return outputs_from(second);
}

Predictor::LogOdds Predictor::outputs_from(const SecondSums& sums) const {
  // In a lopsided game these outgrow 16 bits.
  SecondSums second;
  for (std::size_t i = 0; i < second_width; ++i) {
    const int rounded = ((sums[i] >> (binary_places - 1)) + 1) >> 1;
    second[i] = std::max(rounded + network_->second_bias[i], 0);
  }
  constexpr float unit = 1.0F / (1 << binary_places);
  LogOdds outputs;
  for (std::size_t i = 0; i < output_count; ++i) {
    outputs[i] = (static_cast<float>(dot(second, network_->output[i])) * unit +
                  static_cast<float>(network_->output_bias[i])) *
                 unit;
  }
  return outputs;
}

}  // namespace tavli::computer::fevga
