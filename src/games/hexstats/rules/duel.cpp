#include "games/hexstats/rules/duel.h"

#include "games/hexstats/rules/defence.h"

#include <algorithm>
#include <cmath>

namespace vzorce::hexstats {
namespace {

Rhythm best_rhythm(double attack_speed, double shortest, double full) {
    const double fastest_rate = swing_strength(charge_after(shortest, attack_speed)) / shortest;
    return fastest_rate > (1 + relative_error) / full ? Rhythm::Fastest : Rhythm::FullCharge;
}

} // namespace

double DuelSettings::shortest_interval() const {
    return std::max(invulnerability ? invulnerable_seconds : 0, 1 / clicks_per_second);
}

Hit strike_every(double interval, const Offence& offence, const Defence& target, Steps steps) {
    const bool charged = !offence.melee() || interval >= 1 / offence.attack_speed;
    return strike(offence, target,
                  charged ? full_charge : charge_after(interval, offence.attack_speed, steps), steps);
}

AttackRate attack_rate_of(const Fighter& fighter, const Defence& target, const DuelSettings& settings,
                          Steps steps) {
    const Offence& offence = fighter.offence;
    const double shortest = settings.shortest_interval();
    const double ready = offence.melee() ? 1 / offence.attack_speed : fighter.shot_seconds;
    const double full = std::max(ready, shortest);

    AttackRate rate{.interval = full};
    if (offence.melee()) {
        rate.rhythm = fighter.rhythm == Rhythm::Best ? best_rhythm(offence.attack_speed, shortest, full)
                                                     : fighter.rhythm;
    }
    if (rate.rhythm == Rhythm::Fastest) {
        rate.interval = steps.record_in(Unit::Seconds, "hexstats.step.fastest"_t, shortest);
    } else {
        steps.record_in(Unit::Seconds, "hexstats.step.interval"_t, full, ready, shortest);
    }
    rate.hit = strike_every(rate.interval, offence, target, steps);
    steps.record("hexstats.step.per_second"_t, rate.damage_per_second(), rate.hit.mean_damage, rate.interval);
    return rate;
}

KillEstimate estimate_kill(const Fighter& fighter, const Defence& target, const DuelSettings& settings,
                           Steps steps) {
    KillEstimate estimate{
        attack_rate_of(fighter, target, settings, steps), strike(fighter.offence, target), {}};
    estimate.odds = kill_odds(target.total_health(), estimate.opening.damage, estimate.rate.hit.damage,
                              estimate.opening.crit_chance);
    if (steps && !estimate.odds.never()) {
        const double hits = steps.record("hexstats.step.mean_hits"_t, estimate.odds.mean());
        steps.record_in(Unit::Seconds, "hexstats.step.kill_seconds"_t, estimate.seconds_for(hits), hits,
                        estimate.rate.interval);
    }
    return estimate;
}

std::optional<double> seconds_with_early_finish(const Fighter& fighter, const Defence& target,
                                                const DuelSettings& settings) {
    const double damage = strike(fighter.offence, target).sure_damage();
    const auto hits = hits_to_kill(target.total_health(), damage);
    if (!hits || *hits == 1) {
        return hits ? std::optional(0.0) : std::nullopt;
    }
    const double full = 1 / fighter.offence.attack_speed;
    const double shortest = settings.shortest_interval();
    const double last_share = std::min(1.0, target.total_health() / damage - static_cast<double>(*hits - 1));
    return static_cast<double>(*hits - 2) * std::max(full, shortest) +
           std::max(charge_for(last_share) * full, shortest);
}

double stat_to_survive_hits(const KillEstimate& estimate, const Offence& offence, const Defence& self,
                            Amount hits, Steps steps) {
    const double crit = estimate.opening.crit_chance > 0 ? crit_factor : 1;
    const double total =
        steps.record("hexstats.step.all_hits"_t,
                     (estimate.opening.raw + static_cast<double>(hits - 1) * estimate.rate.hit.raw) * crit,
                     estimate.opening.raw, hits, estimate.rate.hit.raw, crit);
    Defence bare = self;
    bare.armor = bare.magic_resistance = 0;
    return stat_to_survive(total, self.total_health(), with_resistance(offence.unpierced, self.resistance),
                           defence_against(offence, bare), steps);
}

Chances chances_of(const KillEstimate& own, const KillEstimate& theirs, double head_start) {
    if (own.odds.never() || theirs.odds.never()) {
        return {.win = own.odds.never() ? 0.0 : 1.0,
                .draw = own.odds.never() && theirs.odds.never() ? 1.0 : 0.0,
                .loss = theirs.odds.never() ? 0.0 : 1.0};
    }
    // Merges the two fighters' possible killing hits in order of time.
    Chances chances;
    double opponent_has_killed = 0;
    double own_has_killed = 0;
    Amount my_hits = own.odds.min_hits;
    Amount their_hits = theirs.odds.min_hits;
    while (my_hits <= own.odds.max_hits() && their_hits <= theirs.odds.max_hits()) {
        const double my_time = own.seconds_for(static_cast<double>(my_hits));
        const double their_time = theirs.seconds_for(static_cast<double>(their_hits)) + head_start;
        const bool together =
            std::abs(my_time - their_time) <= relative_error * (my_time + std::abs(head_start));
        const double my_chance = together || my_time < their_time ? own.odds.chance_of(my_hits++) : 0;
        const double their_chance =
            together || my_time > their_time ? theirs.odds.chance_of(their_hits++) : 0;
        chances.win += my_chance * (1 - opponent_has_killed - their_chance);
        chances.loss += their_chance * (1 - own_has_killed - my_chance);
        chances.draw += my_chance * their_chance;
        own_has_killed += my_chance;
        opponent_has_killed += their_chance;
    }
    return {std::clamp(chances.win, 0.0, 1.0), chances.draw, std::clamp(chances.loss, 0.0, 1.0)};
}

} // namespace vzorce::hexstats
