#pragma once

#include <optional>

#include "store/disk.hpp"
#include "tui/settings.hpp"

namespace tavli::app {

store::Path settings_file();

/// Whatever is missing or cannot be understood keeps its default.
tui::Settings load_settings(const store::Path& file = settings_file());

/// Changes only the lines that it knows, so a later release's settings survive.
std::optional<Reason> save_settings(const tui::Settings& settings,
                                    const store::Path& file = settings_file());

}  // namespace tavli::app
