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

Chances Predictor::predict(const Position& position) {
#ifdef __x86_64__
  if (instructions_ == Instructions::avx512) return predict_with_avx512(position);
  if (instructions_ == Instructions::avx2) return predict_with_avx2(position);
#elif defined(__aarch64__)
  if (instructions_ == Instructions::neon) return predict_with_neon(position);
#endif
  return predict_portably(position);
}

Chances Predictor::predict_portably(const Position& position) {
  const Features features = features_of(position);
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
  return chances_from(second, position);
}

Chances Predictor::chances_from(const SecondSums& sums, const Position& position) const {
  // In a lopsided game these outgrow 16 bits.
  SecondSums second;
  for (std::size_t i = 0; i < second_width; ++i) {
    const int rounded = ((sums[i] >> (binary_places - 1)) + 1) >> 1;
    second[i] = std::max(rounded + network_->second_bias[i], 0);
  }
  const auto chance = [&](std::size_t output) {
    constexpr float unit = 1.0F / (1 << binary_places);
    const float log_odds = (static_cast<float>(dot(second, network_->output[output])) * unit +
                            static_cast<float>(network_->output_bias[output])) *
                           unit;
    return 1 / (1 + std::exp(-log_odds));
  };
  const float win = chance(0);
  return {win, stake_against(position.waiter) == Stake::doubled ? win * chance(1) : 0,
          stake_against(position.mover) == Stake::doubled ? (1 - win) * chance(2) : 0};
}

}  // namespace tavli::computer::fevga
