#pragma once

#include "dama/state.hpp"
