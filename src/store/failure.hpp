#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <system_error>

#include <tavli/core/result.hpp>

namespace tavli::store {

/// What went wrong with a file.
struct Failure {
  enum class Cause : std::uint8_t { cannot_read, cannot_write, cannot_delete, bad_contents };

  Cause cause{};
  std::filesystem::path file;
  std::error_code error;
  std::optional<Reason> because;  ///< For bad contents.
};

/// The reason with the name of the file that it is about.
inline Reason in_file(const std::filesystem::path& file, const Reason& reason) {
  return Reason::of(Failure{Failure::Cause::bad_contents, file, {}, reason});
}

}  // namespace tavli::store
