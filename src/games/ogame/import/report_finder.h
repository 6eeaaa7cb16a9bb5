// Finds the espionage reports in a text, by their coordinates in brackets.
#pragma once

#include "games/ogame/data/place.h"
#include "games/ogame/import/report.h"

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace vzorce::ogame {

struct FoundReports {
    std::vector<Report> reports;
    std::vector<std::size_t> offsets;       ///< Where each begins in the text
    std::vector<Place> truncated;           ///< Report titles without resources after them
    std::vector<std::string> skipped_lines; ///< The lines that nothing was read from
};

FoundReports find_reports(std::string_view text);

} // namespace vzorce::ogame
