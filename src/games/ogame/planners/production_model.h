// A model of a planet's production that can apply more research without a full recalculation. Research only
// adds to the mines' bonus and to the crawlers' multiplier, so a planner can rank a whole empire with a few
// multiplications.
#pragma once

#include "core/calculator/items.h"
#include "games/ogame/rules/economy/production.h"

namespace vzorce::ogame {

/// What research adds to every planet, and to the expeditions.
struct ResearchBonus {
    PerResource<double> mines{};
    double crawler_multiplier = 0;
    double expedition_slots = 0;
    double expedition_resources = 0;
    double expedition_ships = 0;
    double discoverer = 0; ///< The class bonus of a Discoverer

    friend bool operator==(const ResearchBonus&, const ResearchBonus&) = default;
    [[nodiscard]] ResearchBonus operator+(const ResearchBonus& other) const;
    [[nodiscard]] ResearchBonus operator*(double times) const;
};

/// What one level of a lifeform research gives, before its planet's multiplier.
ResearchBonus research_bonus_per_level(ItemId lifeform_research, const Player& player);

/// What all of a planet's lifeform research gives.
ResearchBonus planet_research_bonus(const Planet& planet, const Player& player);

class ProductionModel {
public:
    /// Produces nothing.
    ProductionModel() = default;
    ProductionModel(const ProductionTerms& terms, const Planet& planet, const Player& player);

    /// The hourly production with `bonus` added to the player's research.
    [[nodiscard]] PerResource<double> hourly(const ResearchBonus& research) const;

    /// The mines' output before bonuses.
    [[nodiscard]] const PerResource<double>& mines() const { return mines_; }

private:
    PerResource<double> net_{};
    PerResource<double> mines_{};
    double crawler_base_share_ = 0;
    double crawler_multiplier_ = 0;
};

} // namespace vzorce::ogame
