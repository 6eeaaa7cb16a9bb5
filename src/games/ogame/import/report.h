// The contents of an espionage report. An empty value is unknown, which is not the same as zero.
#pragma once

#include "core/base/duration.h"
#include "core/calculator/items.h"
#include "games/ogame/data/place.h"
#include "games/ogame/data/resources.h"
#include "games/ogame/rules/account.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace vzorce::ogame {

struct ReportedAmount {
    Amount amount = 0;
    bool at_least = false; ///< The game shortens 1 590 000 to 1.5Mn
};

/// In the order that more probes reveal them.
enum class ReportSection : std::uint8_t { Ships, Defence, Buildings, Research };

enum class DefenceStatus : std::uint8_t { None, Unknown, Defended };

struct Report {
    Place place;
    std::optional<bool> is_moon;
    std::string planet;
    std::string player;
    std::string time; ///< As the report writes it
    std::optional<PlayerClass> player_class;
    AllianceClass alliance_class = AllianceClass::None;

    PerResource<std::optional<ReportedAmount>> resources;
    std::optional<ReportedAmount> energy;
    std::optional<double> loot_percent;
    std::optional<double> counter_espionage_percent;

    std::array<std::optional<Counts>, 4> sections; ///< By ReportSection
    std::optional<Counts> lifeform_research;       ///< The game may add up the levels on all planets

    /// Whether this is the summary in the message list, which has totals instead of the ships and the
    /// defence.
    bool summary = false;
    std::optional<ReportedAmount> fleet_total;
    std::optional<ReportedAmount> defence_total;

    std::optional<Counts> lifeform_buildings;
    std::optional<Resources> debris;

    std::optional<Instant> pasted; ///< Set once the report is kept
    std::optional<Instant> sent;   ///< When the player marked a fleet as sent

    std::vector<std::string> not_used;
    bool unread_units = false; ///< An entry among the ships or the defence was not understood

    [[nodiscard]] const std::optional<Counts>& section(ReportSection depth) const {
        return sections[static_cast<std::size_t>(depth)];
    }
    /// The report's loot percentage, or the default if it has none.
    [[nodiscard]] double loot_share_percent() const;
    /// A lower bound on the target's resources.
    [[nodiscard]] Resources stock() const;
    /// Whether the target may have more resources than `stock` returns.
    [[nodiscard]] bool stock_is_lower_bound() const;
    /// Whether the target has ships or defence. Missiles do not count, because they take no part in a battle.
    [[nodiscard]] DefenceStatus defence_status() const;
};

} // namespace vzorce::ogame
