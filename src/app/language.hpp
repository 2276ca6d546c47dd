#pragma once

#include "core/locale.hpp"
