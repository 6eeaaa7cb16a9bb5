// What needs the player's attention: stores about to fill, energy shortages and numbers that have grown old.
#include "core/calculator/clock_inputs.h"
#include "games/ogame/account/derived.h"
#include "games/ogame/account/read_planet.h"
#include "games/ogame/account/schema.h"
#include "games/ogame/calculators/account/calculator_list.h"
#include "games/ogame/calculators/shared/calculator_ids.h"
#include "games/ogame/calculators/shared/calendar.h"
#include "games/ogame/calculators/shared/forms.h"
#include "games/ogame/rules/economy/production.h"
#include "games/ogame/rules/economy/storage.h"

#include <algorithm>

namespace vzorce::ogame::status_calculator {
namespace {

using account_input::bodies;

constexpr auto within_hours = input::whole("within_hours", 1, 720).with_default(24);
constexpr auto old_days = input::whole("old_days", 1, 365).with_default(7);

constexpr Output filling_stores{"filling_stores", Prominence::Headline};
constexpr Output short_planets{"short_planets", Prominence::Headline};
constexpr Output old_bodies{"old_bodies", Prominence::Headline};
constexpr Output concerns{"concerns", Prominence::Hidden};

const AccountPart planets_and_moons{.subject = &subject::body, .list = &bodies};

/// A row, with what it is sorted by: the most urgent has the lowest rank.
struct Concern {
    Amount rank;
    Row row;
};

class Survey {
public:
    Survey(const Inputs& in, const Clock& clock) : in_(&in), clock_(&clock), player_(player_of(in)) {
        for (index_ = 0; index_ < in[bodies].size(); ++index_) {
            check_age();
            if (!body()[planet_input::moon]) {
                check_planet();
            }
        }
    }

    std::vector<Concern> stores;
    std::vector<Concern> shortages;
    std::vector<Concern> old;

private:
    [[nodiscard]] const Inputs& body() const { return (*in_)[bodies][index_]; }

    [[nodiscard]] Row row(std::vector<Quantity> cells, Text label, CalculatorId page) const {
        cells.insert(cells.begin(), name_of_body((*in_)[bodies], index_));
        return {.cells = std::move(cells),
                .action = Action{.label = label, .calculator = page, .subjects = {{&bodies, index_}}}};
    }

    void check_planet() {
        const Planet planet = read_planet(body(), player_.universe.ruleset);
        const Production production = calculate_production(planet, player_);
        if (const Amount lacking = std::min(-production.energy_balance(), max_amount); lacking > 0) {
            shortages.push_back({-lacking, row({Quantity(lacking).with_tone(Tone::Bad)},
                                               "ogame.energy.title"_t, calculator_id::energy)});
        }
        const Resources stock =
            present_stock(body(), player_, clock_->now ? clock_->now->instant : Instant());
        for (const Resource resource : all_resources) {
            const Amount room =
                storage_capacity(resource, planet.buildings[storage_of[resource]], player_) - stock[resource];
            const auto left = time_to_produce(std::max<Amount>(room, 0), production.net[resource]);
            if (production.net[resource] > 0 && left && *left <= std::chrono::hours((*in_)[within_hours])) {
                const Quantity when = room > 0 ? Quantity(std::chrono::ceil<std::chrono::minutes>(*left) + 0s)
                                               : Quantity("ogame.status.full"_t).with_tone(Tone::Bad);
                stores.push_back({left->count(), row({name_of(resource), when}, "ogame.production.title"_t,
                                                     calculator_id::production)});
            }
        }
    }

    /// Numbers that were only typed have no known age.
    void check_age() {
        Amount days = 0;
        for (const InputOf<Amount>* seen : import_input::of_body) {
            if (body().has(*seen) && clock_->now) {
                days = std::max(days, (clock_->now->instant.time_since_epoch().count() - body()[*seen]) /
                                          seconds_per_day);
            }
        }
        if (days >= (*in_)[old_days]) {
            old.push_back({-days, row({days}, "ogame.account.open_planet"_t, calculator_id::planet)});
        }
    }

    const Inputs* in_;
    const Clock* clock_;
    Player player_;
    std::size_t index_ = 0;
};

void list(std::vector<Concern> found, const Output& count, Table table, Answer& out) {
    out.set(count, found.size());
    std::ranges::stable_sort(found, {}, &Concern::rank);
    for (Concern& concern : found) {
        table.rows.push_back(std::move(concern.row));
    }
    if (out.detailed() && !table.rows.empty()) {
        out.add(std::move(table));
    }
}

void answer(const Inputs& in, Answer& out) {
    const Result<Clock> clock = read_clock(in);
    if (!clock || in[bodies].empty()) {
        out.refuse(clock ? Error{std::string(bodies.name), "ogame.no_planets"_t} : clock.error());
        return;
    }
    Survey survey(in, *clock);
    const Text planet = "ogame.section.planet"_t;
    out.set(concerns, survey.stores.size() + survey.shortages.size() + survey.old.size());
    list(std::move(survey.stores), filling_stores,
         {"ogame.status.stores"_t, {planet, "ogame.status.store"_t, "ogame.status.full_in"_t}}, out);
    list(std::move(survey.shortages), short_planets,
         {"ogame.status.energy"_t, {planet, "ogame.energy.out.shortage"_t}}, out);
    list(std::move(survey.old), old_bodies, {"ogame.status.old"_t, {planet, "ogame.status.days"_t}}, out);
    out.note("ogame.status.assumptions"_t);
}

} // namespace

Calculator declaration() {
    std::vector<const Input*> of_account = account_input::player_inputs();
    of_account.push_back(&bodies);
    return {.id = calculator_id::status,
            .form = make_form({{.fields = {within_hours, old_days}}, clock_section()}, of_account),
            .needs = {part::player(), &planets_and_moons},
            .results = {&filling_stores, &short_planets, &old_bodies, &concerns},
            .answer = answer,
            .max_answers = 5000};
}

} // namespace vzorce::ogame::status_calculator
