#pragma once

#include "tui/geometry/geometry.hpp"
