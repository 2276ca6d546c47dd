#include <array>

#include "computer/dama/evaluation.hpp"

namespace tavli::computer::embedded {

std::string_view dama_greek_8();
std::string_view dama_greek_10();
std::string_view dama_greek_forward_8();
std::string_view dama_greek_forward_10();
std::string_view dama_international_10();
std::string_view dama_brazilian_8();
std::string_view dama_russian_8();
std::string_view dama_english_8();

}  // namespace tavli::computer::embedded

namespace tavli::computer::dama {

Weights learned_weights(const Rules& rules) {
  struct File {
    std::string_view rules;
    int size;
    std::string_view (*bytes)();
  };
  constexpr std::array files{
      File{"greek", 8, embedded::dama_greek_8},
      File{"greek", 10, embedded::dama_greek_10},
      File{"greek-forward", 8, embedded::dama_greek_forward_8},
      File{"greek-forward", 10, embedded::dama_greek_forward_10},
      File{"international", 10, embedded::dama_international_10},
      File{"brazilian", 8, embedded::dama_brazilian_8},
      File{"russian", 8, embedded::dama_russian_8},
      File{"english", 8, embedded::dama_english_8},
  };
  // A rule set that has not been trained plays with the Greek game's weights.
  const File* chosen = nullptr;
  for (const File& file : files) {
    if (file.size == rules.board.size() && (!chosen || file.rules == rules.name)) chosen = &file;
  }
  return chosen ? decode_weights(chosen->bytes(), Features(rules.board).shape())
                : material_weights(rules);
}

}  // namespace tavli::computer::dama
