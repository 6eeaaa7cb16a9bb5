// A model of a planet's production that can apply more research without a full recalculation. Research only
// adds to the mines' bonus and to the crawlers' multiplier, so a planner can rank a whole empire with a few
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
    /// Produces nothing.
    Yield() = default;
    Yield(const Works& works, const Planet& planet, const Player& player);

    /// The hourly production with `bonus` added to the player's research.
    [[nodiscard]] PerResource<double> hourly(const Boost& boost) const;

    /// The mines' output before bonuses.
    [[nodiscard]] const PerResource<double>& mines() const { return mines_; }

private:
    PerResource<double> net_{};
    PerResource<double> mines_{};
    double crawler_load_ = 0;
    double crawler_strength_ = 0;
};

} // namespace vzorce::ogame
