#ifdef __aarch64__
#include <arm_neon.h>

#include "computer/fevga/network.hpp"

namespace tavli::computer::fevga {

Predictor::LogOdds Predictor::run_with_neon(const Features& features) {
  constexpr std::size_t lanes = 8;
  constexpr std::size_t registers_per_row = first_width / lanes;
  int16x8_t sums[registers_per_row];
  for (std::size_t i = 0; i < registers_per_row; ++i) sums[i] = vld1q_s16(&sums_[lanes * i]);
  for (std::size_t first = 0; first < feature_count; first += 16) {
    // Narrowing leaves four bits for each of the sixteen features, and the mask one.
    const uint8x16_t same = vceqq_u8(vld1q_u8(&features[first]), vld1q_u8(&features_[first]));
    const uint8x8_t nibbles = vshrn_n_u16(vreinterpretq_u16_u8(same), 4);
    std::uint64_t changed = ~vget_lane_u64(vreinterpret_u64_u8(nibbles), 0) & 0x1111'1111'1111'1111;
    for (; changed != 0; changed &= changed - 1) {
      const std::size_t feature = first + std::countr_zero(changed) / 4;
      const Network::First& now = network_->row_for(feature, features);
      const Network::First& before = network_->row_for(feature, features_);
      for (std::size_t i = 0; i < registers_per_row; ++i) {
        sums[i] = vsubq_s16(vaddq_s16(sums[i], vld1q_s16(&now[lanes * i])),
                            vld1q_s16(&before[lanes * i]));
      }
    }
  }
  features_ = features;
  for (std::size_t i = 0; i < registers_per_row; ++i) {
    vst1q_s16(&sums_[lanes * i], sums[i]);
    sums[i] = vmaxq_s16(sums[i], vdupq_n_s16(0));
  }

  SecondSums second;
  for (std::size_t unit = 0; unit < second_width; ++unit) {
    int32x4_t low = vdupq_n_s32(0);
    int32x4_t high = low;
    for (std::size_t i = 0; i < registers_per_row; ++i) {
      const int16x8_t weights = vld1q_s16(&network_->second[unit][lanes * i]);
      low = vmlal_s16(low, vget_low_s16(sums[i]), vget_low_s16(weights));
      high = vmlal_high_s16(high, sums[i], weights);
    }
    second[unit] = vaddvq_s32(vaddq_s32(low, high));
  }
  return outputs_from(second);
}

}  // namespace tavli::computer::fevga
#endif
