#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include <tavli/core/result.hpp>

// Each function that changes the disk gives nothing, or the reason why it could not.
namespace tavli::store {

using Path = std::filesystem::path;

/// Tavli's own folders under the XDG ones. Writing a file makes them.
Path data_folder();
Path config_folder();

Result<std::string> read_file(const Path& file);

[[nodiscard]] std::optional<Reason> make_folder_for(const Path& file);
/// Whatever happens, even a power cut, the file holds either all its old text or all the new.
[[nodiscard]] std::optional<Reason> write_atomically(const Path& file, std::string_view text);
/// The same, but it refuses to replace a file, and makes no folder.
[[nodiscard]] std::optional<Reason> write_new(const Path& file, std::string_view text);
[[nodiscard]] std::optional<Reason> delete_file(const Path& file);

}  // namespace tavli::store
