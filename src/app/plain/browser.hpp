#pragma once

#include "app/plain/dialogue.hpp"
#include "store/saves.hpp"

namespace tavli::app::plain {

/// Lists the games of `file`, steps through one, and plays on from it into `save_file`.
Exit browse(const Dialogue& dialogue, const store::Path& file, const record::Collection& games,
            const store::SaveFile& save_file);

}  // namespace tavli::app::plain
