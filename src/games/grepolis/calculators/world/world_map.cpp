#include "games/grepolis/calculators/world/world_map.h"

#include "games/grepolis/calculators/matchup.h"
#include "games/grepolis/calculators/world/town_changes.h"
#include "games/grepolis/world/dots.h"

#include <algorithm>
#include <cmath>

namespace vzorce::grepolis {
namespace {

// They differ in lightness as well as in hue, and show on both themes.
constexpr std::uint32_t own_colour = 0x1f6feb;
constexpr std::uint32_t allied_colour = 0x5cc2f2;
constexpr std::uint32_t ghost_colour = 0x9a6bf0;
constexpr std::uint32_t other_colour = 0x8b93a3;
constexpr std::array<std::uint32_t, 7> class_colours{0x12a37f, 0xf0b000, 0xe0405a, 0xf07c22,
                                                     0xd651c6, 0x8fbf1f, 0x96603a};

void add_class(std::vector<DotKind>& legend, Message name) {
    legend.push_back({std::move(name), class_colours[legend.size() - CommonKinds]});
}

Colouring by_morale(const TargetFinder& finder, std::vector<DotKind>& legend) {
    constexpr int fair_morale = 70;
    add_class(legend, {"grepolis.map.morale"_t, {as_percent(full_morale)}});
    add_class(legend, {"grepolis.map.morale_from"_t, {as_percent(fair_morale)}});
    add_class(legend, {"grepolis.map.morale_below"_t, {as_percent(fair_morale)}});
    return {.tests = {*finder.morale_test(full_morale), *finder.morale_test(fair_morale),
                      *finder.morale_test(min_morale)}};
}

/// Any that the player is looking for, and then those with the most points.
Colouring by_alliance(const TargetFinder& finder, std::vector<DotKind>& legend) {
    const TargetFilter& filter = finder.filter();
    Colouring colouring;
    const auto add = [&](std::int32_t id) {
        const bool is_own = filter.me != nullptr && id == filter.me->alliance_id;
        if (!is_own && colouring.alliances.size() < class_colours.size() &&
            std::ranges::count(colouring.alliances, id) == 0) {
            colouring.alliances.push_back(id);
            add_class(legend, {"core.verbatim"_t, {finder.world().alliance_name(id)}});
        }
    };
    if (filter.alliance_id) {
        add(*filter.alliance_id);
    }
    std::ranges::for_each(finder.world().largest_alliances(class_colours.size() + 1), add);
    return colouring;
}

Colouring choose_colouring(const TargetFinder& finder, std::vector<DotKind>& legend) {
    switch (finder.inputs()[map_input::colours]) {
    case map_input::Colours::Morale:
        return finder.morale_test(full_morale) ? by_morale(finder, legend) : Colouring();
    case map_input::Colours::Alliance: return by_alliance(finder, legend);
    default: return {};
    }
}

std::vector<Ring> rings_round(const Origin& home, const Inputs& in) {
    std::vector<Seconds> times{30min, 1h, 2h, 3h, 4h, 6h, 8h, 12h, 18h, 24h, 36h, 48h, 72h};
    if (const auto limit = in.find(map_input::max_time)) {
        // The ring that was asked for must not give way to a neighbour.
        std::erase_if(times, [&](Seconds time) { return 3 * time > 2 * *limit && time <= *limit; });
        times.insert(std::ranges::upper_bound(times, *limit), *limit);
    }
    std::vector<Ring> rings;
    for (const Seconds time : times) {
        const double pixels = to_double(distance_limit(in[map_input::unit], time, home.modifiers));
        if (pixels > 0 && can_reach(in[map_input::unit], Destination::OtherIsland)) {
            rings.push_back({pixels / pixels_per_field, time});
        }
    }
    return rings;
}

/// It shows the player's town with the nearest target, or else all of the world.
void choose_view(const TargetFinder& finder, DotMap& map) {
    constexpr double least_span = 36;
    constexpr double margin = 2.3;

    const double size = map.cell_size * map.cells;
    const Origin* home = finder.home();
    map.centre = home != nullptr
                     ? point_of(home->place.island, home->place.offset.value_or(slots_of(1).front()))
                     : Point{size / 2, size / 2};
    const auto distance_to = [&map](Point point) {
        return std::max(std::abs(point.x - map.centre.x), std::abs(point.y - map.centre.y));
    };
    const std::vector<FoundTown>& found = finder.findings().best;
    double reach = 0;
    if (home == nullptr) {
        for (const MapDot& dot : *map.dots) {
            reach = std::max(reach, distance_to({dot.x, dot.y}));
        }
    } else if (!found.empty()) {
        reach = size;
        for (const FoundTown& each : found) {
            reach = std::min(reach, distance_to(point_of(*each.town)));
        }
    }
    map.span = std::clamp(margin * reach, least_span, size);
}

std::vector<Quantity> describe_town(TargetFinder& finder, const Town& town) {
    std::vector<Quantity> lines{finder.world().name_of(town), describe_owner(finder.world(), town),
                                describe_place(town)};
    if (finder.filter().is_own(town)) {
        return lines;
    }
    if (const auto morale = finder.morale_against(town)) {
        lines.emplace_back(Message("grepolis.map.morale"_t, {as_morale(*morale)}));
    }
    if (const auto trip = finder.trip_to(town)) {
        lines.emplace_back(
            Message("grepolis.map.trip"_t, {finder.time_of(*trip, town), finder.origin_name(*trip)}));
    }
    return lines;
}

} // namespace

DotMap draw_world(const std::shared_ptr<TargetFinder>& finder) {
    const std::span<const Town> all = finder->world().towns();
    std::vector<DotKind> legend{{"grepolis.map.mine"_t, own_colour},
                                {"grepolis.map.my_alliance"_t, allied_colour},
                                {"grepolis.in.town_kind.ghost"_t, ghost_colour}};
    Dots placed =
        place_dots(finder->world(), finder->filter(), finder->findings(), choose_colouring(*finder, legend));
    if (placed.has_others) {
        legend.push_back({"grepolis.map.others"_t, other_colour});
    }
    const auto town_of = [all, own = std::move(placed.own)](std::size_t dot) -> const Town& {
        return dot < all.size() ? all[dot] : *own[dot - all.size()];
    };

    DotMap map{
        .title = "grepolis.map.figure"_t,
        .description = {"grepolis.map.description"_t, {all.size()}},
        .dots = std::make_shared<const std::vector<MapDot>>(std::move(placed.dots)),
        .legend = std::move(legend),
        .rings =
            finder->home() != nullptr ? rings_round(*finder->home(), finder->inputs()) : std::vector<Ring>(),
        .cell_size = fields_per_ocean,
        .cells = oceans_across,
        .describe = [finder, town_of](std::size_t dot) { return describe_town(*finder, town_of(dot)); },
        .menu =
            [finder, town_of](std::size_t dot) {
                const Town& town = town_of(dot);
                return finder->filter().is_own(town) ? std::vector<Action>()
                                                     : finder->menu_for(town, finder->trip_to(town));
            }};
    choose_view(*finder, map);
    return map;
}

} // namespace vzorce::grepolis
