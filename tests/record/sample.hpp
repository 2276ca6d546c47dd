#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

#include <tavli/record/collection.hpp>

#include "fuzz/promises.hpp"

namespace tavli::test {

const Variant& variant_called(std::string_view rules);

/// A file's text, opened. Whatever does not go as the test expects throws, with the reason.
class Sample {
 public:
  explicit Sample(std::string_view bytes, std::string_view rules = {});

  const record::Collection& games() const { return games_; }
  std::size_t size() const { return games_.size(); }
  record::Replay replay(std::size_t index = 0) const;
  record::Fault fault(std::size_t index = 0) const;

  std::string rules(std::size_t index = 0) const;
  std::string tag(std::string_view name, std::size_t index = 0) const;
  /// The turns that were played, with a space between them.
  std::string moves(std::size_t index = 0) const;
  /// All of the games in clean form.
  std::string converted() const;

 private:
  record::Collection games_;
};

/// Why the whole file is refused.
record::Fault file_fault(std::string bytes);

std::string in_english(const Reason& reason);
std::string replaced(std::string text, std::string_view from, std::string_view to);
std::string repeated(std::string_view text, std::size_t times);
std::string as_utf16(std::string_view utf8, bool big_endian);

template <class T>
T value_of(Result<T> result) {
  if (!result) throw std::runtime_error(in_english(result.error()));
  return *std::move(result);
}

}  // namespace tavli::test
