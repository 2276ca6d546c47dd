#pragma once

#include "plain/line_files.hpp"

namespace tavli::plain {

/// The front end for screen readers, dumb terminals and pipes. It runs until `quit` or the end of
/// input.
Faults run(Channel channel, control::Session& session, control::Destination first);

}  // namespace tavli::plain
