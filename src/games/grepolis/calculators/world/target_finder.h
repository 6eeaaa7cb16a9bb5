// The map's question, read from its inputs and put to a world.
#pragma once

#include "core/calculator/answer.h"
#include "games/grepolis/account/account.h"
#include "games/grepolis/calculators/world/world_dataset.h"
#include "games/grepolis/world/target_search.h"

namespace vzorce::grepolis {

namespace map_input {

enum class Colours : std::uint8_t { Morale, Alliance, Ghosts };

inline constexpr std::array<std::string_view, 3> kind_names{"any", "owned", "ghost"};
inline constexpr std::array<std::string_view, 3> allies_names{"not_mine", "without", "any"};
inline constexpr std::array<std::string_view, 3> colours_names{"morale", "alliance", "ghosts"};

inline constexpr auto my_points = attacker_points.optional();
inline constexpr auto from_nearest = input::flag("from_nearest").with_default(true);
inline constexpr auto unit = input::item("unit", attacking_units)
                                 .with(&Input::presence, Presence::Defaulted)
                                 .with_default(id::transport_boat);
inline constexpr auto max_time =
    input::duration("max_seconds", 1s, 10'000'000s).typed_in_minutes().optional();
inline constexpr auto least_morale = input::decimal("min_morale_percent", min_morale, full_morale).optional();
inline constexpr auto kind = input::choice<TownKind>("town_kind", kind_names);
inline constexpr auto allies = input::choice<Allies>("alliances", allies_names);
inline constexpr auto min_points = input::whole("min_points");
inline constexpr auto max_points = input::whole("max_points").optional();
inline constexpr auto max_owner_points = input::whole("max_owner_points").optional();
inline constexpr auto colours = input::choice<Colours>("colours", colours_names);

} // namespace map_input

/// The figures of an answer share it, and ask it about a town when the player points at that.
class TargetFinder {
public:
    static Result<std::shared_ptr<TargetFinder>> start(SharedDataset dataset, const Inputs& in);

    TargetFinder(SharedDataset dataset, Inputs in) : dataset_(std::move(dataset)), in_(std::move(in)) {}

    [[nodiscard]] const World& world() const { return as_world(*dataset_).world; }
    [[nodiscard]] const Inputs& inputs() const { return in_; }
    [[nodiscard]] const TargetFilter& filter() const { return filter_; }
    [[nodiscard]] const Findings& findings() const { return findings_; }
    /// The town that the page is about, or else the first of the player's that has a place.
    [[nodiscard]] const Origin* home() const { return home_ ? &*home_ : nullptr; }
    [[nodiscard]] bool has_many_origins() const { return origins_.size() > 1; }
    /// Whether a trip's time may follow from the islands alone.
    [[nodiscard]] bool estimates() const;

    /// These are empty without the player's points, in a world that has morale.
    [[nodiscard]] std::optional<MoraleTest> morale_test(const Rational& wanted) const;
    [[nodiscard]] std::optional<Rational> morale_against(const Town& town) const;

    [[nodiscard]] std::optional<Trip> trip_to(const Town& town);
    [[nodiscard]] Seconds time_of(const Trip& trip, const Town& town, Steps steps = {}) const;
    [[nodiscard]] Message origin_name(const Trip& trip) const;

    /// The pages that take the town as their target.
    [[nodiscard]] std::vector<Action> menu_for(const Town& town, const std::optional<Trip>& trip) const;

private:
    Result<void> read_origins();
    Result<void> read_filter();
    /// The nearest of the origins that has units.
    [[nodiscard]] std::optional<std::size_t> nearest_army(const Town& town) const;
    [[nodiscard]] std::optional<Matchup> attacker() const;

    SharedDataset dataset_;
    Inputs in_;
    std::optional<Origin> home_;
    std::vector<Origin> origins_;
    std::vector<std::optional<std::size_t>> origin_records_; ///< Empty for the town that the page is about
    std::vector<std::string> references_;
    bool has_units_ = false;
    std::optional<Journeys> journeys_;
    TargetFilter filter_;
    Findings findings_;
};

} // namespace vzorce::grepolis
