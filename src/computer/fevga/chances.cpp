#include "computer/fevga/chances.hpp"

#include <algorithm>
#include <array>

namespace tavli::computer::fevga {
namespace {

/// The end of a match is too far off to matter beyond this many points.
constexpr int longest_need = 15;

/// The chance of winning a match, by the points that each side needs.
class MatchTable {
 public:
  explicit MatchTable(double double_rate) {
    for (int own = 1; own <= longest_need; ++own) {
      for (int their = 1; their <= longest_need; ++their) {
        const double single = (at(own - 1, their) + at(own, their - 1)) / 2;
        const double doubled = (at(own - 2, their) + at(own, their - 2)) / 2;
        chances_[own - 1][their - 1] = single + double_rate * (doubled - single);
      }
    }
  }

  double at(int own, int their) const {
    if (own <= 0) return 1;
    return their <= 0 ? 0 : chances_[own - 1][their - 1];
  }

 private:
  std::array<std::array<double, longest_need>, longest_need> chances_{};
};

}  // namespace

Stakes match_stakes(int own_need, int their_need, double double_rate) {
  const MatchTable table(double_rate);
  const int own = std::clamp(own_need, 1, longest_need);
  const int their = std::clamp(their_need, 1, longest_need);
  const double won = table.at(own - 1, their);
  const double lost = table.at(own, their - 1);
  const double point = (won - lost) / 2;
  return {static_cast<float>((table.at(own - 2, their) - won) / point),
          static_cast<float>((lost - table.at(own, their - 2)) / point)};
}

}  // namespace tavli::computer::fevga
