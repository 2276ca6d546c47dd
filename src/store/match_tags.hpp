#pragma once

#include "store/match_format.hpp"
