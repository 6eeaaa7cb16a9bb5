#include "games/ogame/planners/production_model.h"

#include "games/ogame/rules/economy/crawlers.h"
#include "games/ogame/rules/economy/lifeform_bonuses.h"

#include <algorithm>

namespace vzorce::ogame {

ResearchBonus ResearchBonus::operator+(const ResearchBonus& other) const {
    return {each_resource([&](Resource resource) { return mines[resource] + other.mines[resource]; }),
            crawler_multiplier + other.crawler_multiplier,
            expedition_slots + other.expedition_slots,
            expedition_resources + other.expedition_resources,
            expedition_ships + other.expedition_ships,
            discoverer + other.discoverer};
}

ResearchBonus ResearchBonus::operator*(double times) const {
    return {each_resource([&](Resource resource) { return mines[resource] * times; }),
            crawler_multiplier * times,
            expedition_slots * times,
            expedition_resources * times,
            expedition_ships * times,
            discoverer * times};
}

ResearchBonus research_bonus_per_level(ItemId lifeform_research, const Player& player) {
    const ClassSettings& classes = player.universe.classes;
    ResearchBonus research;
    for (const LifeformBonus& bonus : bonuses_of(lifeform_research)) {
        const double added = bonus.percent_per_level / 100;
        for (const Resource resource : all_resources) {
            research.mines[resource] += bonus.effect == production_effect[resource] ? added : 0;
        }
        if (bonus.effect == Effect::CrawlerOutput) {
            research.crawler_multiplier += added;
        } else if (bonus.effect == Effect::ExpeditionResources) {
            research.expedition_resources += added;
        } else if (bonus.effect == Effect::ExpeditionShips) {
            research.expedition_ships += added;
        } else if (bonus.effect == Effect::Discoverer &&
                   player.account.player_class == PlayerClass::Discoverer) {
            research.discoverer += added;
        } else if (bonus.effect == Effect::Collector &&
                   player.account.player_class == PlayerClass::Collector) {
            const double mines = classes.collector_production_percent / 100;
            research = research +
                       ResearchBonus{{mines, mines, mines}, classes.collector_crawler_percent / 100} * added;
        }
    }
    return research;
}

ResearchBonus planet_research_bonus(const Planet& planet, const Player& player) {
    ResearchBonus research;
    for (const auto& [item, level] : planet.lifeform_research) {
        research = research + research_bonus_per_level(item, player) * static_cast<double>(level);
    }
    return research * to_double(research_multiplier(planet));
}

ProductionModel::ProductionModel(const ProductionTerms& terms, const Planet& planet, const Player& player)
    : crawler_base_share_(
          to_double(crawler_base_share(working_crawlers(planet, player), planet, player.account))),
      crawler_multiplier_(to_double(crawler_multiplier(player))) {
    for (const Resource resource : all_resources) {
        double multiplier = 1;
        for (const Bonus& bonus : terms.bonuses) {
            multiplier += to_double(bonus.mines[resource]);
        }
        mines_[resource] = to_double(terms.mines[resource]) * to_double(terms.energy_factor);
        net_[resource] = to_double(terms.income[resource]) + mines_[resource] * multiplier;
    }
    net_.deuterium -= to_double(terms.fusion_fuel);
}

PerResource<double> ProductionModel::hourly(const ResearchBonus& research) const {
    const auto crawlers = [this](double strength) {
        return std::min(crawler_share_cap, crawler_base_share_ * strength);
    };
    const double by_crawlers =
        crawlers(crawler_multiplier_ + research.crawler_multiplier) - crawlers(crawler_multiplier_);
    return each_resource([&](Resource resource) {
        return net_[resource] + mines_[resource] * (research.mines[resource] + by_crawlers);
    });
}

} // namespace vzorce::ogame
