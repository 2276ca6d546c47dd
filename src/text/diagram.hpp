#pragma once

#include "text/dama.hpp"
#include "text/fevga.hpp"
