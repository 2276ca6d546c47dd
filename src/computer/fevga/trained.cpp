#include <string_view>

#include "computer/fevga/evaluator.hpp"

namespace tavli::computer::embedded {

std::string_view fevga_head();
std::string_view fevga_head_loose();
std::string_view fevga_narde();
std::string_view fevga_traditional();

}  // namespace tavli::computer::embedded

namespace tavli::computer::fevga {
namespace {

template <std::string_view (*bytes)()>
std::shared_ptr<const Network> decoded() {
  static const std::shared_ptr<const Network> network =
      to_network(decode_weights(bytes(), network_shape()));
  return network;
}

}  // namespace

std::shared_ptr<const Network> trained_network(const Rules& rules) {
  // In matches between the networks, the limit of narde mattered most, and those of traditional
  // less than the head rule.
  if (rules.primes == PrimeRule::not_before_all) return decoded<embedded::fevga_narde>();
  if (rules.primes == PrimeRule::leave_a_way && rules.head == HeadRule::first_runs_alone) {
    return decoded<embedded::fevga_traditional>();
  }
  return rules.head == HeadRule::two_on_first_blocked_double
             ? decoded<embedded::fevga_head>()
             : decoded<embedded::fevga_head_loose>();
}

}  // namespace tavli::computer::fevga
