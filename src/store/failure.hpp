#pragma once

#include "store/disk.hpp"
