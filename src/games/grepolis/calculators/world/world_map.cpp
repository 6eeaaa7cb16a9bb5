#include "games/grepolis/calculators/world/world_map.h"

#include "games/grepolis/calculators/matchup.h"
#include "games/grepolis/calculators/world/town_changes.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace vzorce::grepolis {
namespace {

// They differ in lightness as well as in hue, and show on both themes.
constexpr std::uint32_t own_colour = 0x1f6feb;
constexpr std::uint32_t allied_colour = 0x5cc2f2;
constexpr std::uint32_t ghost_colour = 0x9a6bf0;
constexpr std::uint32_t other_colour = 0x8b93a3;
constexpr std::array<std::uint32_t, 7> class_colours{0x12a37f, 0xf0b000, 0xe0405a, 0xf07c22, 0xd651c6, 0x8fbf1f, 0x96603a};

/// The first kinds of every legend. The colouring's own follow.
enum CommonKind : std::uint8_t { Own, Allied, Ghost, CommonKinds };

/// Sorts the other players' towns into the kinds of a legend.
class Colouring {
public:
    explicit Colouring(const TargetFinder& finder) {
        const map_input::Colours colours = finder.inputs()[map_input::colours];
        if (colours == map_input::Colours::Morale && finder.morale_test(full_morale)) {
            add_morale_classes(finder);
        } else if (colours == map_input::Colours::Alliance) {
            add_alliances(finder);
        }
        // With morale, only a town whose owner the files lack is in no class.
        if (tests_.empty() || finder.world().agreement(WorldFile::Players) < 1 || finder.world().players().empty()) {
            legend.push_back({"grepolis.map.others"_t, other_colour});
        }
    }

    [[nodiscard]] std::uint8_t kind_of(const Town& town, const TargetFilter& filter) const {
        if (filter.is_own(town) || town.ghost) {
            return filter.is_own(town) ? Own : Ghost;
        }
        if (filter.is_allied(town)) {
            return Allied;
        }
        const auto passes = [&town](const MoraleTest& test) { return test.passes(town); };
        const auto index = tests_.empty()
                               ? std::ranges::find(alliances_, town.owner != nullptr ? town.owner->alliance_id : 0) - alliances_.begin()
                               : std::ranges::find_if(tests_, passes) - tests_.begin();
        return static_cast<std::uint8_t>(CommonKinds + index);
    }

    std::vector<DotKind> legend{{"grepolis.map.mine"_t, own_colour},
                                {"grepolis.map.my_alliance"_t, allied_colour},
                                {"grepolis.in.town_kind.ghost"_t, ghost_colour}};

private:
    void add_class(Message name) { legend.push_back({std::move(name), class_colours[legend.size() - CommonKinds]}); }

    void add_morale_classes(const TargetFinder& finder) {
        constexpr int fair_morale = 70;
        for (const int least : {full_morale, fair_morale, min_morale}) {
            tests_.push_back(finder.morale_test(least).value());
        }
        add_class({"grepolis.map.morale"_t, {as_percent(full_morale)}});
        add_class({"grepolis.map.morale_from"_t, {as_percent(fair_morale)}});
        add_class({"grepolis.map.morale_below"_t, {as_percent(fair_morale)}});
    }

    /// Those with the most points, after any that the player is looking for.
    void add_alliances(const TargetFinder& finder) {
        const TargetFilter& filter = finder.filter();
        std::map<std::int32_t, Amount> points;
        for (const Player& player : finder.world().players()) {
            if (player.alliance_id != 0 && (filter.me == nullptr || player.alliance_id != filter.me->alliance_id)) {
                Amount& sum = points[player.alliance_id];
                sum = player.alliance_id == filter.alliance_id ? max_amount : sum + player.points;
            }
        }
        while (!points.empty() && alliances_.size() < class_colours.size()) {
            const auto largest = std::ranges::max_element(points, {}, [](const auto& entry) { return entry.second; });
            alliances_.push_back(largest->first);
            add_class({"core.verbatim"_t, {finder.world().alliance_name(largest->first)}});
            points.erase(largest);
        }
    }

    std::vector<MoraleTest> tests_; ///< From the highest morale
    std::vector<std::int32_t> alliances_;
};

/// The map counts in fields.
Point point_of(Island island, Offset offset) {
    const Pixel pixel = pixel_of(island, offset);
    return {static_cast<double>(pixel.x) / pixels_per_field, static_cast<double>(pixel.y) / pixels_per_field};
}

/// An island whose type is not known is drawn as the first type, so that each of its towns can be pointed at.
Point point_of(const Town& town) {
    static const std::span<const Offset> any_slots = slots_of(1);
    return point_of(town.island(), town.island_type != 0 ? town.offset : any_slots[town.slot % any_slots.size()]);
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

/// It shows the targets nearest to the player's town, or else all of the world.
void choose_view(const TargetFinder& finder, DotMap& map) {
    constexpr double least_span = 36;
    constexpr double margin = 2.3;
    constexpr std::size_t targets_in_view = 20;
    const double size = map.cell_size * map.cells;
    const Origin* home = finder.home();
    map.centre = home != nullptr ? point_of(home->place.island, home->place.offset.value_or(slots_of(1).front()))
                                 : Point{size / 2, size / 2};
    std::vector<double> distances;
    const auto add = [&](Point point) { distances.push_back(std::max(std::abs(point.x - map.centre.x), std::abs(point.y - map.centre.y))); };
    if (home != nullptr) {
        for (const FoundTown& found : finder.findings().best) {
            add(point_of(*found.town));
        }
        std::ranges::sort(distances);
        distances.resize(std::min(distances.size(), targets_in_view));
    } else {
        for (const MapDot& dot : *map.dots) {
            add({dot.x, dot.y});
        }
    }
    map.span = std::clamp(distances.empty() ? 0 : margin * std::ranges::max(distances), least_span, size);
}

std::vector<Quantity> describe_town(TargetFinder& finder, const Town& town) {
    std::vector<Quantity> lines{finder.world().name_of(town), describe_owner(finder.world(), town), describe_place(town)};
    if (finder.filter().is_own(town)) {
        return lines;
    }
    if (const auto morale = finder.morale_against(town)) {
        lines.emplace_back(Message("grepolis.map.morale"_t, {as_morale(*morale)}));
    }
    if (const auto trip = finder.trip_to(town)) {
        lines.emplace_back(Message("grepolis.map.trip"_t, {finder.time_of(*trip, town), finder.origin_name(*trip)}));
    }
    return lines;
}

} // namespace

DotMap draw_world(const std::shared_ptr<TargetFinder>& finder) {
    const std::span<const Town> all = finder->world().towns();
    Colouring colouring(*finder);
    std::vector<MapDot> dots;
    dots.reserve(all.size());
    std::vector<std::size_t> own; // They come once more at the end, to lie on top
    for (std::size_t index = 0; index < all.size(); ++index) {
        const Point point = point_of(all[index]);
        const std::uint8_t kind = colouring.kind_of(all[index], finder->filter());
        dots.push_back({static_cast<float>(point.x), static_cast<float>(point.y), kind,
                        kind != Own && kind != Allied && !finder->findings().matches[index]});
        if (kind == Own) {
            own.push_back(index);
        }
    }
    for (const std::size_t index : own) {
        dots.push_back(MapDot(dots[index]));
    }
    const auto town_of = [all, own](std::size_t dot) -> const Town& { return all[dot < all.size() ? dot : own[dot - all.size()]]; };

    DotMap map{.title = "grepolis.map.figure"_t,
               .description = {"grepolis.map.description"_t, {all.size()}},
               .dots = std::make_shared<const std::vector<MapDot>>(std::move(dots)),
               .legend = std::move(colouring.legend),
               .rings = finder->home() != nullptr ? rings_round(*finder->home(), finder->inputs()) : std::vector<Ring>(),
               .cell_size = fields_per_ocean,
               .cells = oceans_across,
               .describe = [finder, town_of](std::size_t dot) { return describe_town(*finder, town_of(dot)); },
               .menu = [finder, town_of](std::size_t dot) {
                   const Town& town = town_of(dot);
                   return finder->filter().is_own(town) ? std::vector<Action>() : finder->menu_for(town, finder->trip_to(town));
               }};
    choose_view(*finder, map);
    return map;
}

} // namespace vzorce::grepolis
