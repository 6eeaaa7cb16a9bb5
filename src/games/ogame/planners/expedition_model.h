// What a player's expeditions earn, in a form that follows further research with a few multiplications.
#pragma once

#include "games/ogame/planners/production_model.h"
#include "games/ogame/rules/fleet/expedition_yield.h"

namespace vzorce::ogame {

/// Each slot flies enough Large Cargoes, and a Discoverer's also a Pathfinder. The fleet is taken to grow
/// with the finds.
class ExpeditionModel {
public:
    /// It earns nothing under the classic rules, or if the player sends no flights.
    ExpeditionModel(const Player& player, const ExpeditionSettings& settings, const TradeRate& rate);

    [[nodiscard]] bool flies() const { return flights_per_hour_ > 0; }
    [[nodiscard]] const Counts& fleet() const { return fleet_; }

    /// The resources found, less the losses and the fuel.
    [[nodiscard]] PerResource<double> hourly(const ResearchBonus& research) const;
    /// The same in metal, and with the ships found.
    [[nodiscard]] double hourly_worth(const ResearchBonus& research) const;

private:
    [[nodiscard]] double flights(const ResearchBonus& research) const;
    [[nodiscard]] double class_factor(const ResearchBonus& research) const;

    TradeRate rate_;
    Counts fleet_;
    ExpeditionYield yield_;
    double flights_per_hour_ = 0; ///< Of each slot
    double astrophysics_slots_ = 0;
    double other_slots_ = 0; ///< The admiral's and the items'
    bool discoverer_ = false;
    // 1 and the lifeforms' bonus at the start.
    double class_factor_ = 1;
    double resource_factor_ = 1;
    double ship_factor_ = 1;
};

} // namespace vzorce::ogame
