#include "games/hexstats/pages/pages.h"

#include <array>

namespace vzorce::hexstats {

std::span<const Symbol> symbols() {
    static constexpr auto all = std::to_array<Symbol>({
        {"bust", "D10,5 4,0;S10,11 15,12 18,19 10,19"},
        {"blade", "S10,1 12,4 12,12 15,12 15,14 11,14 11,19 10,19"},
        {"blades", "L3,3 17,17;L17,3 3,17;L3,13 7,17;L13,17 17,13"},
        {"buckler", "S10,1 17,4 17,11 14,16 10,19"},
        {"gear", "S10,5 12,5 13,2 19,4 18,9 15,8 15,18 10,18"},
        {"rings", "R10,10 8,0;R10,10 4,0;D10,10 1,0"},
    });
    return all;
}

} // namespace vzorce::hexstats
