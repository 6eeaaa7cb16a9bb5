#include "games/hexstats/calculators/duel_figures.h"

#include <algorithm>

namespace vzorce::hexstats {
namespace {

Quantity mean_seconds(const KillEstimate& estimate) {
    const auto seconds = estimate.mean_seconds();
    return seconds ? as_duration(*seconds) : Quantity();
}

/// The chance of having killed by each moment, from the first hit of the duel to `end`.
Series kill_series(Text name, const KillEstimate& estimate, double delay, double end) {
    Series series{.name = name, .points = {{0, 0}}, .stroke = Stroke::Stairs};
    double so_far = 0;
    for (const KillTime& time : estimate.times) {
        so_far += 100 * time.chance;
        series.points.push_back({delay + time.seconds, so_far});
    }
    series.points.push_back({end, so_far});
    return series;
}

} // namespace

Text name_of(Rhythm rhythm) {
    return rhythm == Rhythm::Fastest ? "hexstats.in.rhythm.fastest"_t : "hexstats.in.rhythm.full_charge"_t;
}

std::vector<Quantity> summary_of(const KillEstimate& estimate) {
    const AttackRate& rate = estimate.rate;
    return {mean_seconds(estimate),     estimate.odds.never() ? Quantity() : estimate.odds.mean(),
            estimate.damage_per_second, rate.hit.damage,
            rate.hit.critical_damage,   as_duration(rate.interval)};
}

Table side_by_side(const KillEstimate& own, const KillEstimate& theirs) {
    const std::vector<Quantity> left = summary_of(own);
    const std::vector<Quantity> right = summary_of(theirs);
    Table table{.title = "hexstats.duel.side_by_side"_t,
                .columns = {"hexstats.duel.figure"_t, "hexstats.duel.you"_t, "hexstats.duel.opponent"_t}};
    for (std::size_t row = 0; row < summary_names.size(); ++row) {
        table.rows.push_back({.cells = {summary_names[row], left[row], right[row]}});
    }
    return table;
}

Chart kill_chart(const KillEstimate& own, const KillEstimate& theirs, double head_start) {
    const double own_delay = std::max(0.0, -head_start);
    const double their_delay = std::max(0.0, head_start);
    const auto past_last_hit = [](const KillEstimate& estimate) {
        return estimate.times.empty() ? 0 : estimate.times.back().seconds + estimate.rate.interval;
    };
    const double end = std::max(own_delay + past_last_hit(own), their_delay + past_last_hit(theirs));
    return {.title = "hexstats.duel.race"_t,
            .x = {"hexstats.duel.time"_t, Unit::Seconds},
            .y = {"hexstats.duel.by_then"_t, Unit::Percent},
            .series = {kill_series("hexstats.duel.you"_t, own, own_delay, end),
                       kill_series("hexstats.duel.opponent"_t, theirs, their_delay, end)}};
}

Table hits_table(Text title, const KillEstimate& estimate) {
    constexpr std::size_t short_fight = 20;
    constexpr double unlikely = 1e-4;
    const double likeliest = std::ranges::max(estimate.times, {}, &KillTime::chance).chance;
    Table table{.title = title,
                .columns = {"hexstats.out.hits_to_kill"_t, "hexstats.duel.time"_t, "hexstats.duel.chance"_t,
                            "hexstats.duel.by_then"_t}};
    double so_far = 0;
    for (const auto& [seconds, hits, chance] : estimate.times) {
        so_far += chance;
        if (estimate.times.size() <= short_fight || chance >= unlikely) {
            table.rows.push_back(
                {.cells = {hits, as_duration(seconds), as_percent(100 * chance), as_percent(100 * so_far)},
                 .highlighted = chance == likeliest});
        }
    }
    return table;
}

Table rhythm_table(const Duel& duel) {
    Table table{.title = "hexstats.duel.rhythms"_t,
                .columns = {"hexstats.in.rhythm"_t, "hexstats.duel.window"_t,
                            "hexstats.out.damage_per_second"_t, "hexstats.out.interval_seconds"_t,
                            "hexstats.out.seconds_to_kill"_t}};
    Fighter fighter = duel.own;
    DuelSettings settings = duel.settings;
    for (const bool invulnerable : {true, false}) {
        settings.invulnerability = invulnerable;
        fighter.rhythm = Rhythm::Best;
        const Rhythm best = estimate_kill(fighter, duel.opponent.defence, settings).rate.rhythm;
        for (const Rhythm rhythm : {Rhythm::FullCharge, Rhythm::Fastest}) {
            fighter.rhythm = rhythm;
            const KillEstimate estimate = estimate_kill(fighter, duel.opponent.defence, settings);
            const Rhythm chosen = duel.own.rhythm == Rhythm::Best ? best : duel.own.rhythm;
            table.rows.push_back(
                {.cells = {name_of(rhythm), invulnerable, estimate.damage_per_second,
                           as_duration(estimate.rate.interval),
                           mean_seconds(estimate).with_tone(rhythm == best ? Tone::Good : Tone::Plain)},
                 .highlighted = invulnerable == duel.settings.invulnerability && rhythm == chosen,
                 .action = Action{"hexstats.action.try"_t,
                                  {{own_rhythm, rhythm}, {invulnerability, invulnerable}}}});
        }
    }
    return table;
}

Chart rhythm_chart(const Duel& duel, const AttackRate& rate) {
    constexpr int intervals = 40;
    const Offence& offence = duel.own.offence;
    const double shortest = duel.settings.shortest_interval();
    const double full = std::max(shortest, 1 / offence.attack_speed);
    Series series{.name = "hexstats.out.damage_per_second"_t};
    // The points form two segments that meet at the full charge, where the curve has a corner.
    for (int point = full > shortest ? -intervals : 0; point <= intervals; ++point) {
        const double interval = full + (point < 0 ? full - shortest : full / 2) * point / intervals;
        series.points.push_back(
            {interval, strike_every(interval, offence, duel.opponent.defence).mean_damage / interval});
    }
    return {.title = "hexstats.duel.by_interval"_t,
            .x = {"hexstats.out.interval_seconds"_t, Unit::Seconds},
            .y = {"hexstats.out.damage_per_second"_t},
            .series = {std::move(series)},
            .markers = {{"hexstats.duel.you"_t, {rate.interval, rate.damage_per_second()}}}};
}

} // namespace vzorce::hexstats
