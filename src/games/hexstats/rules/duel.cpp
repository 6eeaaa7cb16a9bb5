#include "games/hexstats/rules/duel.h"

#include "games/hexstats/rules/defence.h"

#include <algorithm>
#include <cmath>

namespace vzorce::hexstats {
namespace {

Rhythm best_rhythm(double attack_speed, double shortest, double full) {
    const double hurried = swing_strength(charge_after(shortest, attack_speed)) / shortest;
    return hurried > (1 + relative_error) / full ? Rhythm::Fastest : Rhythm::FullCharge;
}

} // namespace

double Arena::shortest_interval() const {
    return std::max(invulnerability ? invulnerable_seconds : 0, 1 / clicks_per_second);
}

Hit strike_every(double interval, const Offence& offence, const Defence& target, Steps steps) {
    const bool charged = !offence.melee() || interval >= 1 / offence.attack_speed;
    return strike(offence, target,
                  charged ? full_charge : charge_after(interval, offence.attack_speed, steps), steps);
}

Tempo tempo_of(const Fighter& fighter, const Defence& target, const Arena& arena, Steps steps) {
    const Offence& offence = fighter.offence;
    const double shortest = arena.shortest_interval();
    const double ready = offence.melee() ? 1 / offence.attack_speed : fighter.shot_seconds;
    const double full = std::max(ready, shortest);

    Tempo tempo{.interval = full};
    if (offence.melee()) {
        tempo.rhythm = fighter.rhythm == Rhythm::Best ? best_rhythm(offence.attack_speed, shortest, full)
                                                      : fighter.rhythm;
    }
    if (tempo.rhythm == Rhythm::Fastest) {
        tempo.interval = steps.record_in(Unit::Seconds, "hexstats.step.fastest"_t, shortest);
    } else {
        steps.record_in(Unit::Seconds, "hexstats.step.interval"_t, full, ready, shortest);
    }
    tempo.hit = strike_every(tempo.interval, offence, target, steps);
    steps.record("hexstats.step.per_second"_t, tempo.damage_per_second(), tempo.hit.mean_damage,
                 tempo.interval);
    return tempo;
}

Assault assault_of(const Fighter& fighter, const Defence& target, const Arena& arena, Steps steps) {
    Assault assault{tempo_of(fighter, target, arena, steps), strike(fighter.offence, target), {}};
    assault.odds = kill_odds(target.total_health(), assault.opening.damage, assault.tempo.hit.damage,
                             assault.opening.crit_chance);
    if (steps && !assault.odds.never()) {
        const double hits = steps.record("hexstats.step.mean_hits"_t, assault.odds.mean());
        steps.record_in(Unit::Seconds, "hexstats.step.kill_seconds"_t, assault.seconds_for(hits), hits,
                        assault.tempo.interval);
    }
    return assault;
}

std::optional<double> seconds_with_early_finish(const Fighter& fighter, const Defence& target,
                                                const Arena& arena) {
    const double damage = strike(fighter.offence, target).sure_damage();
    const auto hits = hits_to_kill(target.total_health(), damage);
    if (!hits || *hits == 1) {
        return hits ? std::optional(0.0) : std::nullopt;
    }
    const double full = 1 / fighter.offence.attack_speed;
    const double shortest = arena.shortest_interval();
    const double last_share = std::min(1.0, target.total_health() / damage - static_cast<double>(*hits - 1));
    return static_cast<double>(*hits - 2) * std::max(full, shortest) +
           std::max(charge_for(last_share) * full, shortest);
}

double stat_to_outlast(const Assault& assault, const Offence& offence, const Defence& self, Amount hits,
                       Steps steps) {
    const double crit = assault.opening.crit_chance > 0 ? crit_factor : 1;
    const double total =
        steps.record("hexstats.step.all_hits"_t,
                     (assault.opening.raw + static_cast<double>(hits - 1) * assault.tempo.hit.raw) * crit,
                     assault.opening.raw, hits, assault.tempo.hit.raw, crit);
    Defence bare = self;
    bare.armor = bare.magic_resistance = 0;
    return stat_to_survive(total, self.total_health(), with_resistance(offence.unpierced, self.resistance),
                           defence_against(offence, bare), steps);
}

Chances chances_of(const Assault& own, const Assault& theirs, double head_start) {
    if (own.odds.never() || theirs.odds.never()) {
        return {.win = own.odds.never() ? 0.0 : 1.0,
                .draw = own.odds.never() && theirs.odds.never() ? 1.0 : 0.0,
                .loss = theirs.odds.never() ? 0.0 : 1.0};
    }
    // Walks both lists of killing blows in the order of time.
    Chances chances;
    double they_are_done = 0;
    double i_am_done = 0;
    Amount my_hits = own.odds.fewest;
    Amount their_hits = theirs.odds.fewest;
    while (my_hits <= own.odds.most() && their_hits <= theirs.odds.most()) {
        const double my_time = own.seconds_for(static_cast<double>(my_hits));
        const double their_time = theirs.seconds_for(static_cast<double>(their_hits)) + head_start;
        const bool together =
            std::abs(my_time - their_time) <= relative_error * (my_time + std::abs(head_start));
        const double my_chance = together || my_time < their_time ? own.odds.chance_of(my_hits++) : 0;
        const double their_chance =
            together || my_time > their_time ? theirs.odds.chance_of(their_hits++) : 0;
        chances.win += my_chance * (1 - they_are_done - their_chance);
        chances.loss += their_chance * (1 - i_am_done - my_chance);
        chances.draw += my_chance * their_chance;
        i_am_done += my_chance;
        they_are_done += their_chance;
    }
    return {std::clamp(chances.win, 0.0, 1.0), chances.draw, std::clamp(chances.loss, 0.0, 1.0)};
}

} // namespace vzorce::hexstats
