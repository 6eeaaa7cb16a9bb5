// A planet's production in a form that follows research without being worked out again. Research only adds to
// the mines' bonus and to the crawlers' strength, so a planner can rank a whole empire with a few
// multiplications.
#pragma once

#include "games/ogame/rules/production.h"

namespace vzorce::ogame {

/// What research adds to every planet.
struct Boost {
    PerResource<double> mines{};
    double crawler_strength = 0;

    [[nodiscard]] Boost operator+(const Boost& other) const;
    [[nodiscard]] Boost operator*(double times) const;
};

/// What one level of a lifeform research gives, before its planet's multiplier.
Boost boost_per_level(int lifeform_research, const Player& player);

/// What all of a planet's lifeform research gives.
Boost research_boost(const Planet& planet, const Player& player);

class Yield {
public:
    /// Of no planet.
    Yield() = default;
    Yield(const Works& works, const Planet& planet, const Player& player);

    /// An hour's production, with research beyond the player's.
    [[nodiscard]] PerResource<double> hourly(const Boost& boost) const;

    /// What the bonuses apply to.
    [[nodiscard]] const PerResource<double>& mines() const { return mines_; }

private:
    PerResource<double> net_{};
    PerResource<double> mines_{};
    double crawler_load_ = 0;
    double crawler_strength_ = 0;
};

} // namespace vzorce::ogame
