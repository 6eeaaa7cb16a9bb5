#include "games/hexstats/rules/duel.h"

#include "games/hexstats/rules/defence.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace vzorce::hexstats {
namespace {

Rhythm best_rhythm(double attack_speed, double shortest, double full) {
    const double fastest_rate = swing_strength(charge_after(shortest, attack_speed)) / shortest;
    return fastest_rate > (1 + relative_error) / full ? Rhythm::Fastest : Rhythm::FullCharge;
}

/// Whether two moments differ by no more than a rounding error in numbers of this size.
bool coincide(double a, double b, double size) {
    return std::abs(a - b) <= relative_error * size;
}

std::vector<KillTime> kill_times(const KillOdds& odds, const Offence& offence, double interval,
                                 double shortest) {
    std::vector<KillTime> times;
    times.reserve(odds.last_hits.size());
    for (const LastHit& last : odds.last_hits) {
        const double last_wait =
            offence.melee() && last.share < 1
                ? std::clamp(charge_for(last.share) / offence.attack_speed, shortest, interval)
                : interval;
        times.push_back(
            {static_cast<double>(last.number - 2) * interval + last_wait, last.number, last.chance});
    }
    std::ranges::stable_sort(times, {}, &KillTime::seconds);

    std::vector<KillTime> distinct;
    for (const KillTime& time : times) {
        if (!distinct.empty() && coincide(distinct.back().seconds, time.seconds, time.seconds)) {
            distinct.back().chance += time.chance;
        } else {
            distinct.push_back(time);
        }
    }
    return distinct;
}

KillEstimate kill_at(const AttackRate& rate, const Offence& offence, const Defence& target,
                     const DuelSettings& settings) {
    KillEstimate estimate{rate, strike(offence, target), {}};
    estimate.odds = kill_odds(target.total_health(), estimate.opening.damage, rate.hit.damage,
                              estimate.opening.crit_chance);
    estimate.times = kill_times(estimate.odds, offence, rate.interval, settings.shortest_interval());
    return estimate;
}

bool comes_sooner(const KillEstimate& a, const KillEstimate& b) {
    return a.mean_seconds().value_or(HUGE_VAL) * (1 + relative_error) < b.mean_seconds().value_or(HUGE_VAL);
}

void record_kill(const KillEstimate& estimate, Steps steps) {
    const auto seconds = estimate.mean_seconds();
    if (!seconds) {
        return;
    }
    const double hits = steps.record("hexstats.step.mean_hits"_t, estimate.odds.mean());
    const double interval = estimate.rate.interval;
    const double steady = (hits - 1) * interval;
    if (constexpr double least_shown = 1e-6; steady - *seconds < least_shown * interval) {
        steps.record_in(Unit::Seconds, "hexstats.step.kill_seconds"_t, *seconds, hits, interval);
        return;
    }
    const double saved = steps.record_in(Unit::Seconds, "hexstats.step.saved"_t, steady - *seconds);
    steps.record_in(Unit::Seconds, "hexstats.step.early_kill_seconds"_t, *seconds, hits, interval, saved);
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

std::optional<double> KillEstimate::mean_seconds() const {
    if (times.empty()) {
        return std::nullopt;
    }
    const double earliest = times.front().seconds;
    double beyond_earliest = 0;
    for (const KillTime& time : times) {
        beyond_earliest += (time.seconds - earliest) * time.chance;
    }
    return earliest + beyond_earliest;
}

KillEstimate estimate_kill(const Fighter& fighter, const Defence& target, const DuelSettings& settings,
                           Steps steps) {
    const AttackRate sustained = attack_rate_of(fighter, target, settings, steps);
    KillEstimate estimate = kill_at(sustained, fighter.offence, target, settings);
    if (fighter.rhythm == Rhythm::Best && fighter.offence.melee()) {
        Fighter other = fighter;
        other.rhythm = sustained.rhythm == Rhythm::Fastest ? Rhythm::FullCharge : Rhythm::Fastest;
        KillEstimate rival =
            kill_at(attack_rate_of(other, target, settings), other.offence, target, settings);
        if (comes_sooner(rival, estimate)) {
            steps.heading("hexstats.step.other_rhythm"_t);
            attack_rate_of(other, target, settings, steps);
            estimate = std::move(rival);
        }
    }
    estimate.damage_per_second = sustained.damage_per_second();
    if (steps) {
        record_kill(estimate, steps);
    }
    return estimate;
}

std::optional<double> sure_kill_seconds(Fighter fighter, Rhythm rhythm, const Defence& target,
                                        const DuelSettings& settings) {
    fighter.rhythm = rhythm;
    fighter.offence.crit_chance = std::floor(fighter.offence.crit_chance);
    return estimate_kill(fighter, target, settings).mean_seconds();
}

double stat_to_survive_hits(Fighter enemy, const Defence& self, const DuelSettings& settings, Amount hits,
                            Steps steps) {
    // The best rhythm depends on the defence that is being sought, so assume the one that hits harder.
    enemy.rhythm = enemy.rhythm == Rhythm::Best ? Rhythm::FullCharge : enemy.rhythm;
    const Offence& offence = enemy.offence;
    const Hit opening = strike(offence, self);
    const double later = attack_rate_of(enemy, self, settings).hit.raw;
    const double crit = opening.crit_chance > 0 ? crit_factor : 1;
    const double total =
        steps.record("hexstats.step.all_hits"_t, (opening.raw + static_cast<double>(hits - 1) * later) * crit,
                     opening.raw, hits, later, crit);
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
    auto mine = own.times.begin();
    auto other = theirs.times.begin();
    while (mine != own.times.end() && other != theirs.times.end()) {
        const double my_time = mine->seconds;
        const double their_time = other->seconds + head_start;
        const bool together = coincide(my_time, their_time, my_time + std::abs(head_start));
        const double my_chance = together || my_time < their_time ? (mine++)->chance : 0;
        const double their_chance = together || my_time > their_time ? (other++)->chance : 0;
        chances.win += my_chance * (1 - opponent_has_killed - their_chance);
        chances.loss += their_chance * (1 - own_has_killed - my_chance);
        chances.draw += my_chance * their_chance;
        own_has_killed += my_chance;
        opponent_has_killed += their_chance;
    }
    return {std::clamp(chances.win, 0.0, 1.0), chances.draw, std::clamp(chances.loss, 0.0, 1.0)};
}

} // namespace vzorce::hexstats
