// Shows what was read from a pasted fleet export, with the buttons that use it.
#pragma once

#include "core/calculator/figures.h"
#include "games/ogame/import/fleet_export.h"

namespace vzorce::ogame { Table preview(const FleetExport& fleet); } // namespace vzorce::ogame
