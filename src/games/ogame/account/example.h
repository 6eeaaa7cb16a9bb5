#pragma once

#include <string_view>

namespace vzorce::ogame {

/// A player some months into a fast universe. It holds nothing that the classic rules would refuse.
inline constexpr std::string_view example_account = R"({
    "economy_speed": 4, "fleet_speed": 2, "circular_galaxies": true, "circular_systems": true,
    "top_score": 30000000, "class": "collector", "expeditions_per_day": 4,
    "research": {"106": 10, "108": 10, "109": 11, "110": 10, "111": 11, "113": 12, "114": 8, "115": 11,
                 "117": 8, "118": 6, "120": 12, "121": 5, "122": 7, "124": 9},
    "planets": {
        "1": {"name": "Terra", "coordinates": "3:222:8", "max_temperature": 45, "satellites": 270, "crawlers": 120,
              "buildings": {"1": 26, "2": 23, "3": 20, "4": 24,
                            "14": 10, "15": 2, "21": 10, "22": 9, "23": 8, "24": 7, "31": 10},
              "stock_metal": 850000, "stock_crystal": 420000, "stock_deuterium": 190000,
              "ships": {"202": 80, "203": 120, "204": 900, "206": 220, "207": 90, "211": 20, "215": 40},
              "defence": {"401": 500, "402": 200, "404": 12}},
        "2": {"name": "Vesta", "coordinates": "3:224:9", "max_temperature": 32, "satellites": 200, "crawlers": 80,
              "buildings": {"1": 25, "2": 22, "3": 20, "4": 24,
                            "14": 10, "21": 8, "22": 8, "23": 7, "24": 6}},
        "3": {"name": "Juno", "coordinates": "3:301:7", "max_temperature": 58, "satellites": 170, "crawlers": 80,
              "buildings": {"1": 25, "2": 22, "3": 18, "4": 23,
                            "14": 10, "21": 8, "22": 8, "23": 7, "24": 6}},
        "4": {"name": "Ceres", "coordinates": "2:118:3", "max_temperature": 140, "satellites": 90, "crawlers": 40,
              "buildings": {"1": 23, "2": 23, "3": 14, "4": 20,
                            "14": 10, "21": 8, "22": 8, "23": 7, "24": 6}},
        "5": {"name": "Pallas", "coordinates": "4:57:8", "max_temperature": 40, "satellites": 20,
              "buildings": {"1": 24, "2": 20, "3": 17, "4": 23,
                            "14": 10, "21": 8, "22": 8, "23": 7, "24": 6}},
        "6": {"name": "Hygiea", "coordinates": "4:60:15", "max_temperature": -110,
              "buildings": {"1": 22, "2": 20, "3": 23, "4": 24, "12": 13,
                            "14": 10, "21": 8, "22": 8, "23": 7, "24": 6}},
        "7": {"name": "Luna", "coordinates": "3:222:8", "moon": true, "buildings": {"41": 5, "42": 7}}
    },
    "fleets": {
        "1": {"name": "Alfa", "ships": {"203": 45, "206": 150, "207": 40}},
        "2": {"name": "Beta", "ships": {"203": 150, "210": 1, "213": 1}}
    }
})";

} // namespace vzorce::ogame
