#include "games/ogame/calculators/shared/expedition_settings.h"

namespace vzorce::ogame {
namespace {

Section current_section(Text title, std::span<const Input* const> inputs) {
    Section section{.title = title, .fields = {}, .collapsed = true};
    for (const Input* input : inputs) {
        section.fields.push_back(Field(*input).when(is_current));
    }
    return section;
}

} // namespace

std::vector<Section> expedition_sections() {
    return {current_section("ogame.section.expeditions"_t, expedition_input::habits),
            current_section("ogame.section.expedition_odds"_t, expedition_input::odds)};
}

Result<ExpeditionSettings> read_expedition_settings(const Inputs& in) {
    namespace given = expedition_input;
    const ExpeditionSettings settings{.odds = {.resources = in[given::resources],
                                               .ships = in[given::ships],
                                               .dark_matter = in[given::dark_matter],
                                               .fight = in[given::fight],
                                               .fleet_lost = in[given::fleet_lost],
                                               .large_find = in[given::large_find],
                                               .huge_find = in[given::huge_find]},
                                      .flights_per_day = in[given::flights_per_day],
                                      .item_slots = in[given::item_slots],
                                      .fight_loss_percent = in[given::fight_loss],
                                      .found_ships_percent = in[given::found_ships],
                                      .dark_matter_find = in[given::dark_matter_find]};
    constexpr double rounding = 1e-9;
    if (const double sum = settings.odds.of_all_outcomes(); is_current(in) && sum > 100 + rounding) {
        return fail({"ogame.expedition.error.odds"_t, {as_percent(sum)}}, std::string(given::resources.name));
    }
    return settings;
}

} // namespace vzorce::ogame
