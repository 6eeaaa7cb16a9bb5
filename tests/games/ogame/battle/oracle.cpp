#include "games/ogame/battle/oracle.h"

namespace vzorce::ogame::battle::oracle {
namespace {

/// Hull and shield are in hundredths, so that a percent of a shield is a whole number.
struct Unit {
    const Group* group;
    std::int64_t hull;
    std::int64_t shield;
};

/// Returns what the shield absorbed.
std::int64_t hit(Unit& target, std::int64_t weapon, const RuleSwitches& switches, std::mt19937_64& random) {
    const std::int64_t shot = 100 * weapon;
    const std::int64_t one_percent = target.group->shield;
    if (target.shield > 0 && (switches.bounce_at_1_percent ? shot <= one_percent : shot < one_percent)) {
        return shot;
    }

    std::int64_t absorbed = shot;
    if (shot < target.shield) {
        target.shield -= switches.whole_percent_shields ? shot / one_percent * one_percent : shot;
    } else {
        absorbed = target.shield;
        target.hull -= shot - target.shield;
        target.shield = 0;
    }

    const std::int64_t critical = 70 * target.group->hull;
    const bool at_risk = switches.explode_at_70_percent ? target.hull <= critical : target.hull < critical;
    if (at_risk && static_cast<std::int64_t>(
                       random() % static_cast<std::uint64_t>(100 * target.group->hull)) >= target.hull) {
        target.hull = 0;
    }
    return absorbed;
}

void fire(const Forces& forces, const std::vector<Unit>& shooters, std::vector<Unit>& targets,
          Report& of_shooters, Report& of_targets, std::mt19937_64& random) {
    for (const Unit& shooter : shooters) {
        for (bool again = true; again;) {
            Unit& target = targets[random() % targets.size()];
            ++of_shooters.shots;
            if (target.hull > 0) {
                of_targets.absorbed +=
                    static_cast<double>(hit(target, shooter.group->weapon, forces.switches, random)) / 100;
            }
            const int rapid_fire =
                forces.rapid_fire != nullptr ? forces.rapid_fire(shooter.group->type, target.group->type) : 1;
            again = rapid_fire > 1 && random() % static_cast<std::uint64_t>(rapid_fire) != 0;
        }
    }
}

/// Removes the destroyed units, refills the shields, and counts what is left.
std::vector<std::int32_t> regroup(std::vector<Unit>& units, const std::vector<Group>& groups) {
    std::erase_if(units, [](const Unit& unit) { return unit.hull <= 0; });
    std::vector<std::int32_t> survivors(groups.size());
    for (Unit& unit : units) {
        unit.shield = 100 * unit.group->shield;
        ++survivors[static_cast<std::size_t>(unit.group - groups.data())];
    }
    return survivors;
}

} // namespace

std::vector<Round> fight(const Forces& forces, std::mt19937_64& random) {
    std::array<std::vector<Unit>, 2> units;
    for (const Side side : both_sides) {
        for (const Group& group : forces.sides[side]) {
            units[side].insert(units[side].end(), static_cast<std::size_t>(group.count),
                               {&group, 100 * group.hull, 0});
        }
    }
    std::vector<Round> rounds(1);
    for (;;) {
        for (const Side side : both_sides) {
            rounds.back()[side].survivors = regroup(units[side], forces.sides[side]);
        }
        if (rounds.size() > 6 || units[Attackers].empty() || units[Defenders].empty()) {
            return rounds;
        }
        Round& round = rounds.emplace_back();
        fire(forces, units[Attackers], units[Defenders], round[Attackers], round[Defenders], random);
        fire(forces, units[Defenders], units[Attackers], round[Defenders], round[Attackers], random);
    }
}

} // namespace vzorce::ogame::battle::oracle
