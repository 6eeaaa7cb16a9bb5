#pragma once

#include <cstdint>

namespace vzorce::ogame {

/// Current is the game from version 7 on; classic is 0.78a to 0.84.
enum class Ruleset : std::uint8_t { Current, Classic };

/// A value that may differ between the rule sets: `ByRuleset<Amount> fuel{700, 1000}; fuel[ruleset]`.
template <typename T>
struct ByRuleset {
    constexpr ByRuleset(T both) : current(both), classic(both) {} // NOLINT(*-explicit-*): most values agree
    constexpr ByRuleset(T in_current, T in_classic) : current(in_current), classic(in_classic) {}

    constexpr const T& operator[](Ruleset ruleset) const {
        return ruleset == Ruleset::Current ? current : classic;
    }

    T current;
    T classic;
};

} // namespace vzorce::ogame
