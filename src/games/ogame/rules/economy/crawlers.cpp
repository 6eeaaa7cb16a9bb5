#include "games/ogame/rules/economy/crawlers.h"

#include <algorithm>

namespace vzorce::ogame {
namespace {

constexpr Amount crawlers_per_mine_level = 8;
constexpr double geologist_limit_percent = 10;
constexpr Amount crawlers_for_a_whole_share = 5000;
constexpr Amount energy_per_crawler = 50;

} // namespace

Amount crawler_limit(const Planet& planet, const Player& player, Steps steps) {
    Amount levels = 0;
    for (const Resource resource : all_resources) {
        levels += planet.mine_level(resource);
    }
    const Account& account = player.account;
    const Rational extra =
        account.officers.geologist ? account.class_share(PlayerClass::Collector, geologist_limit_percent) : 0;
    return steps.record("ogame.production.step.crawler_limit"_t,
                        floor(crawlers_per_mine_level * levels * (1 + extra)), levels, extra);
}

Amount crawler_output_percent(const Planet& planet, const Account& account) {
    const bool collector = account.player_class == PlayerClass::Collector;
    return collector ? planet.output.crawlers : std::min<Amount>(planet.output.crawlers, 100);
}

Rational crawler_base_share(Amount working, const Planet& planet, const Account& account) {
    return {working * crawler_output_percent(planet, account), 100 * crawlers_for_a_whole_share};
}

Rational crawler_multiplier(const Player& player, Steps steps) {
    const Rational lifeforms = share(player.account.lifeform.crawler);
    const Rational collector =
        player.account.class_share(PlayerClass::Collector, player.universe.classes.collector_crawler_percent);
    return steps.record("ogame.production.step.crawler_strength"_t, 1 + lifeforms + collector, lifeforms,
                        collector);
}

Amount working_crawlers(const Planet& planet, const Player& player, Steps steps) {
    return planet.crawlers == 0 ? 0 : std::min(planet.crawlers, crawler_limit(planet, player, steps));
}

Amount useful_crawlers(const Planet& planet, const Player& player) {
    const Rational each = crawler_base_share(1, planet, player.account) * crawler_multiplier(player);
    return each == 0 ? 0 : std::min(crawler_limit(planet, player), ceil(exact(crawler_share_cap) / each));
}

Rational crawler_share(const Planet& planet, const Player& player, Steps steps) {
    const Amount working = working_crawlers(planet, player, steps);
    if (working == 0) {
        return 0;
    }
    const Rational strength = crawler_multiplier(player, steps);
    const Rational added =
        std::min(exact(crawler_share_cap), crawler_base_share(working, planet, player.account) * strength);
    return steps.record("ogame.production.step.crawler_share"_t, added, working,
                        setting_share(crawler_output_percent(planet, player.account)), strength);
}

Amount crawler_energy(const Planet& planet, const Player& player, Steps steps) {
    const Amount working = working_crawlers(planet, player);
    if (working == 0) {
        return 0;
    }
    const Amount output = crawler_output_percent(planet, player.account);
    const Rational load = setting_share(std::max(output, 2 * output - 100)); // Overload costs double
    const Rational cut = share(player.account.lifeform.crawler_energy);
    return steps.record("ogame.production.step.crawler_energy"_t,
                        floor(energy_per_crawler * working * load * (1 - cut)), working, load, cut);
}

} // namespace vzorce::ogame
