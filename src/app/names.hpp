#pragma once

#include "app/options.hpp"
