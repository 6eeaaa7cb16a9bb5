#include "games/ogame/calculators/combat/after_battle.h"

#include "games/ogame/calculators/combat/battle_inputs.h"
#include "games/ogame/calculators/combat/battle_report.h"
#include "games/ogame/calculators/shared/forms.h"
#include "games/ogame/data/items.h"
#include "games/ogame/data/units.h"

namespace vzorce::ogame {
namespace {

using namespace battle;
using battle_input::real_losses;

constexpr std::array space_dock{input::whole("attacker_space_dock", 0, max_space_dock),
                                input::whole("space_dock", 0, max_space_dock)};
constexpr auto min_loss = input::whole("wreck_min_loss").with_default(WreckFieldRules().min_loss);
constexpr auto min_loss_percent =
    input::decimal("wreck_min_percent", 0, 100).with_default(WreckFieldRules().min_loss_percent);
constexpr auto with_probes = input::flag("wreck_with_probes");

constexpr Output luck{"luck_percent"};
constexpr std::array wreck_field{Output{"attacker_wreck_field"}, Output{"wreck_field"}};

bool has_space_dock(const Inputs& in) {
    return is_current(in) && in[space_dock[Attackers]] + in[space_dock[Defenders]] > 0;
}

} // namespace

AfterBattle::AfterBattle(const Inputs& in, const Simulation& simulation)
    : simulation_(&simulation), rules_{in[min_loss], in[min_loss_percent], in[with_probes]} {
    if (is_current(in)) {
        const bool general = simulation.setup().first_attacker().player_class == PlayerClass::General;
        space_docks_ = {general ? in[space_dock[Attackers]] : 0, in[space_dock[Defenders]]};
    }
    if (in.has(real_losses[Attackers]) || in.has(real_losses[Defenders])) {
        real_balance_ = in[real_losses[Defenders]] - in[real_losses[Attackers]];
    }
}

Section AfterBattle::section() {
    return {.title = "ogame.battle.section.after"_t,
            .fields = {Field(space_dock[Defenders]).when(is_current),
                       Field(space_dock[Attackers]).when(is_current), Field(min_loss).when(has_space_dock),
                       Field(min_loss_percent).when(has_space_dock), Field(with_probes).when(has_space_dock),
                       real_losses[Attackers], real_losses[Defenders]},
            .collapsed = true};
}

std::vector<const Output*> AfterBattle::results() {
    return {&luck, &wreck_field[Defenders], &wreck_field[Attackers]};
}

bool AfterBattle::wanted() const {
    return real_balance_ || space_docks_[Attackers] > 0 || space_docks_[Defenders] > 0;
}

std::size_t AfterBattle::metrics() const {
    return repairable(Defenders, simulation_->lineup().origins[Defenders].size());
}

std::size_t AfterBattle::repairable(Side side, std::size_t group) const {
    return FirstGroup + side * simulation_->lineup().origins[Attackers].size() + group;
}

/// In the battle itself, and before any repair, as a combat report shows it.
Amount AfterBattle::lost(Side side, std::size_t group, std::span<const double> run) const {
    return simulation_->lineup().forces.sides[side][group].count -
           static_cast<Amount>(run[simulation_->layout().survivors(side, group)]);
}

Amount AfterBattle::price(Side side, std::size_t group) const {
    const ItemId unit = simulation_->lineup().origins[side][group].unit;
    return total(unit_type(unit).price[simulation_->setup().universe.ruleset]);
}

Numbers AfterBattle::measure(std::span<const double> run) const {
    Numbers measured(metrics());
    Amount balance = 0;
    for (const Side side : both_sides) {
        for (std::size_t group = 0; group < simulation_->lineup().origins[side].size(); ++group) {
            balance += (side == Defenders ? 1 : -1) * lost(side, group, run) * price(side, group);
        }
        if (space_docks_[side] > 0) {
            measure_wreck_field(side, run, measured);
        }
    }
    // A tie counts half, so that a battle that always ends alike has average luck.
    measured[Luck] = (balance < real_balance_ ? 50 : 0) + (balance <= real_balance_ ? 50 : 0);
    measured[Balance] = static_cast<double>(balance);
    return measured;
}

void AfterBattle::measure_wreck_field(Side side, std::span<const double> run, Numbers& measured) const {
    const std::vector<GroupOrigin>& origins = simulation_->lineup().origins[side];
    // The first fleet's ships are a side's first groups.
    std::size_t groups = 0;
    Amount fleet = 0;
    Amount losses = 0;
    for (; groups < origins.size() && origins[groups].fleet == 0 &&
           category_of(origins[groups].unit) == Category::Ship;
         ++groups) {
        fleet += origins[groups].count * price(side, groups);
        losses += lost(side, groups, run) * price(side, groups);
    }
    if (!rules_.forms(losses, fleet)) {
        return;
    }
    measured[Forms + std::size_t{side}] = 100;
    for (std::size_t group = 0; group < groups; ++group) {
        const Amount ships = rules_.repairable(origins[group].unit, lost(side, group, run),
                                               space_docks_[side], simulation_->setup().universe);
        measured[repairable(side, group)] = static_cast<double>(ships);
        measured[Worth + std::size_t{side}] += static_cast<double>(ships * price(side, group));
    }
}

void AfterBattle::report(const RunStatistics& stats, Answer& out) const {
    if (real_balance_) {
        out.set(luck, Quantity(stats[Luck].mean).to_places(1));
        out.add_remark(luck, {"ogame.battle.luck"_t, {*real_balance_, as_whole(stats[Balance].mean)}});
        const auto real = static_cast<double>(*real_balance_);
        if (real < stats[Balance].min || real > stats[Balance].max) {
            out.warn("ogame.battle.unlike_any_run"_t);
        }
    }
    for (const Side side : both_sides) {
        if (space_docks_[side] > 0) {
            report_wreck_field(side, stats, out);
        }
    }
}

void AfterBattle::report_wreck_field(Side side, const RunStatistics& stats, Answer& out) const {
    out.set(wreck_field[side], as_whole(stats[Worth + std::size_t{side}].mean));
    out.add_remark(wreck_field[side], {"ogame.battle.wreck_forms"_t,
                                       {as_percent(stats[Forms + std::size_t{side}].mean).to_places(1)}});
    Table table{.title = side == Attackers ? "ogame.battle.out.attacker_wreck_field"_t
                                           : "ogame.battle.out.wreck_field"_t,
                .columns = {"ogame.battle.column.unit"_t, "ogame.battle.column.repairable"_t}};
    for (std::size_t group = 0; const GroupOrigin& origin : simulation_->lineup().origins[side]) {
        if (const double ships = stats[repairable(side, group++)].mean; ships > 0) {
            table.rows.push_back({{name_of(origin.unit), Quantity(ships).to_places(1)}});
        }
    }
    if (out.detailed() && !table.rows.empty()) {
        out.add(std::move(table));
    }
}

} // namespace vzorce::ogame
