#include "games/ogame/import/raid_list.h"

#include "games/ogame/account/derived.h"
#include "games/ogame/account/planet_inputs.h"
#include "games/ogame/account/read_planet.h"

#include <algorithm>
#include <tuple>

namespace vzorce::ogame {

void grow_stock(Report& report, Seconds elapsed, const Universe& universe, int max_temperature) {
    const std::optional<Counts>& buildings = report.section(ReportSection::Buildings);
    if (!buildings || report.is_moon == true || elapsed < 1min ||
        report.place.position > planet_input::position.max) {
        return;
    }
    const Counts ships = report.section(ReportSection::Ships).value_or(Counts());
    const Planet planet{.position = report.place.position,
                        .max_temperature = max_temperature,
                        .buildings = levels_in(Category::Building, *buildings),
                        .satellites = ships[id::solar_satellite]};
    const Account owner{
        .research = levels_in(Category::Research, report.section(ReportSection::Research).value_or(Counts())),
        .player_class = report.player_class.value_or(PlayerClass::None)};
    const Seconds minutes = std::chrono::floor<std::chrono::minutes>(elapsed);
    const Resources grown =
        stock_after(report.stock(), {minutes, minutes, minutes}, planet, {universe, owner});
    for (const Resource resource : all_resources) {
        if (auto& reported = report.resources[resource]) {
            reported->amount = grown[resource];
        }
    }
}

Place nearest_base(std::span<const Place> bases, Place target, const Raider& raider) {
    return std::ranges::min(bases, {},
                            [&](Place base) { return raider.distance(base, target).value_or(max_amount); });
}

RaidList rank_targets(std::span<const Report> reports, const Raider& raider, const RaidOptions& options) {
    RaidList list;
    for (const Report& report : reports) {
        const bool is_defended = report.defence_status() == DefenceStatus::Defended;
        const auto fitting = is_defended ? options.fleet_bases : options.cargo_bases;
        const Place base = nearest_base(fitting.empty() ? options.bases : fitting, report.place, raider);
        const auto distance = raider.distance(base, report.place);
        auto waves = distance ? plan_waves(raider, *distance, report.stock(), report.loot_share_percent(),
                                           options.waves)
                              : std::nullopt;
        if (!waves) {
            list.out_of_reach.push_back(report.place);
            continue;
        }
        Target& target = list.targets.emplace_back(Target{&report, base, std::move(*waves)});
        if (!target.waves.empty()) {
            target.loot_per_hour = loot_per_hour(target.waves.front());
            target.profit_per_hour = profit_per_hour(target.waves.front());
        }
    }
    std::ranges::stable_sort(list.targets, {}, [&](const Target& target) {
        return std::tuple(target.report->sent.has_value(),
                          -(options.net_of_fuel ? target.profit_per_hour : target.loot_per_hour));
    });
    return list;
}

} // namespace vzorce::ogame
