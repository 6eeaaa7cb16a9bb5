// Shows what was read from a pasted espionage report.
#pragma once

#include "core/calculator/figures.h"
#include "games/ogame/import/report.h"

namespace vzorce::ogame { Table preview(const Report& report); } // namespace vzorce::ogame
