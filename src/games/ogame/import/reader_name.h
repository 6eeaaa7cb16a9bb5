#pragma once

#include <string_view>

namespace vzorce::ogame {

/// The converter in games/ogame/reader/, and its module in the page.
inline constexpr std::string_view reader_name = "ogame_reader";

} // namespace vzorce::ogame
