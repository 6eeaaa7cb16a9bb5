#pragma once

#include <nlohmann/json_fwd.hpp>

namespace vzorce { using Json = nlohmann::ordered_json; } // namespace vzorce
