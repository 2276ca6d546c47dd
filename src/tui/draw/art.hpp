#pragma once

#include "tui/art/ornaments.hpp"
