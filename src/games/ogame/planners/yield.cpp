#include "games/ogame/planners/yield.h"

#include "games/ogame/rules/crawlers.h"
#include "games/ogame/rules/lifeform_bonuses.h"

#include <algorithm>

namespace vzorce::ogame {

Boost Boost::operator+(const Boost& other) const {
    return {each_resource([&](Resource resource) { return mines[resource] + other.mines[resource]; }),
            crawler_strength + other.crawler_strength};
}

Boost Boost::operator*(double times) const {
    return {each_resource([&](Resource resource) { return mines[resource] * times; }),
            crawler_strength * times};
}

Boost boost_per_level(int lifeform_research, const Player& player) {
    const ClassSettings& classes = player.universe.classes;
    Boost boost;
    for (const LifeformBonus& bonus : bonuses_of(lifeform_research)) {
        const double added = bonus.percent_per_level / 100;
        for (const Resource resource : all_resources) {
            boost.mines[resource] += bonus.effect == production_effect[resource] ? added : 0;
        }
        if (bonus.effect == Effect::CrawlerOutput) {
            boost.crawler_strength += added;
        } else if (bonus.effect == Effect::Collector &&
                   player.account.player_class == PlayerClass::Collector) {
            const double mines = classes.collector_production_percent / 100;
            boost = boost + Boost{{mines, mines, mines}, classes.collector_crawler_percent / 100} * added;
        }
    }
    return boost;
}

Boost research_boost(const Planet& planet, const Player& player) {
    Boost boost;
    for (const auto& [item, level] : planet.lifeform_research) {
        boost = boost + boost_per_level(item, player) * static_cast<double>(level);
    }
    return boost * to_double(research_multiplier(planet));
}

Yield::Yield(const Works& works, const Planet& planet, const Player& player)
    : crawler_load_(to_double(crawler_load(working_crawlers(planet, player), planet, player.account))),
      crawler_strength_(to_double(crawler_strength(player))) {
    for (const Resource resource : all_resources) {
        double multiplier = 1;
        for (const Bonus& bonus : works.bonuses) {
            multiplier += to_double(bonus.mines[resource]);
        }
        mines_[resource] = to_double(works.mines[resource]) * to_double(works.energy_factor);
        net_[resource] = to_double(works.income[resource]) + mines_[resource] * multiplier;
    }
    net_.deuterium -= to_double(works.fusion_fuel);
}

PerResource<double> Yield::hourly(const Boost& boost) const {
    const auto crawlers = [this](double strength) {
        return std::min(crawler_share_cap, crawler_load_ * strength);
    };
    const double by_crawlers =
        crawlers(crawler_strength_ + boost.crawler_strength) - crawlers(crawler_strength_);
    return each_resource([&](Resource resource) {
        return net_[resource] + mines_[resource] * (boost.mines[resource] + by_crawlers);
    });
}

} // namespace vzorce::ogame
