#include "core/base/json.h"
#include "core/calculator/clock_inputs.h"
#include "games/ogame/account/schema.h"
#include "games/ogame/calculators/planners/calculator_list.h"
#include "games/ogame/calculators/planners/energy_inputs.h"
#include "games/ogame/calculators/planners/followed_order.h"
#include "games/ogame/calculators/planners/order_figures.h"
#include "games/ogame/calculators/shared/budget_inputs.h"
#include "games/ogame/calculators/shared/calculator_ids.h"
#include "games/ogame/calculators/shared/calendar.h"
#include "games/ogame/calculators/shared/purchase_inputs.h"
#include "games/ogame/calculators/shared/resource_figures.h"
#include "games/ogame/data/structures.h"
#include "games/ogame/planners/order/order_search.h"

#include <utility>

namespace vzorce::ogame::build_order_calculator {
namespace {

using budget_input::stock;
using order::Request;
using order::Timeline;
using planet_input::planet_diameter;

constexpr auto goal = input::counts("goal", all_items, order::max_units_built);
constexpr auto sleep_hours = input::hours("sleep_hours", 0, 20);
constexpr auto bedtime_hour = input::whole("bedtime_hour", 0, 23).with_default(23);
constexpr auto max_satellites = input::whole("max_satellites", 0, max_units).optional();
constexpr auto effort = input::whole("effort", 1, 10).with_default(1);
constexpr auto seed = input::whole("seed", -max_amount);

constexpr Output seconds{"seconds", Prominence::Headline, Unit::Seconds};
constexpr Output first{"first", Prominence::Headline};
constexpr Output saved_percent{"saved_percent", Prominence::Headline};
constexpr Output plain_seconds{"plain_seconds", Prominence::Detail, Unit::Seconds};
constexpr Output goal_reached{"goal_reached", Prominence::Hidden};
constexpr Output ids{"order", Prominence::Hidden};

struct UsualGoal {
    Text label;
    ItemId item;
    Amount amount = 1;
};

constexpr auto usual_goals = std::to_array<UsualGoal>({
    {"ogame.build_order.goal.small_cargo"_t, id::small_cargo},
    {"ogame.build_order.goal.colony"_t, id::colony_ship},
    {"ogame.build_order.goal.cruisers"_t, id::cruiser, 5},
    {"ogame.item.15"_t, id::nanite_factory},
    {"ogame.item.214"_t, id::deathstar},
});

void offer_usual_goals(const Request& request, Answer& out) {
    for (const auto& [label, item, amount] : usual_goals) {
        Counts wanted{{item, amount}};
        if (item == id::colony_ship && !request.player.universe.classic()) {
            wanted.set(id::astrophysics, 1);
        }
        const bool has_colonies = item == id::colony_ship && request.owned(id::astrophysics) > 1;
        if (request.owned(item) < amount && wanted != request.goal && !has_colonies) {
            out.add_action({label, {Change(goal, std::move(wanted))}});
        }
    }
}

Json ids_in_order(const Timeline& timeline) {
    Json list = Json::array();
    for (const order::Bar& bar : timeline.bars) {
        for (Amount built = bar.purchase.from; built < bar.purchase.to; ++built) {
            list.push_back(to_int(bar.purchase.item));
        }
    }
    return list;
}

class SearchJob : public order::OrderSearch {
public:
    SearchJob(const Inputs& in, Request wanted, Clock clock)
        : OrderSearch(std::move(wanted), static_cast<std::uint64_t>(in[seed]), static_cast<int>(in[effort])),
          clock_(std::move(clock)) {
        if (const std::vector<Purchase> begun = read_followed_order(in, request().goal); !begun.empty()) {
            is_begun_ = true;
            followed_ = resume(begun);
        }
    }

    void report(Answer& out) const override {
        const Timeline& timeline = followed_ ? *followed_ : *best();
        out.set(seconds, timeline.finish);
        if (out.detailed()) {
            out.set_structure(ids, ids_in_order(timeline));
            offer_to_follow(out);
            if (timeline.bars.empty() && !request().goal.empty()) {
                out.add_action({.label = "ogame.next.title"_t, .calculator = calculator_id::next});
            }
            offer_usual_goals(request(), out);
        }
        if (timeline.bars.empty()) {
            out.demote(seconds);
            out.set(goal_reached, !request().goal.empty());
            return;
        }
        set_results(timeline, out);
        if (out.detailed()) {
            out.add(order_table(timeline, request(), clock_));
            out.add(queue_chart(timeline, request().player.universe.ruleset));
            out.add(stock_chart(timeline));
            explain(out);
        }
    }

private:
    void offer_to_follow(Answer& out) const {
        const auto offer = [&out](Text label, std::vector<Change> changes) {
            if (!changes.empty()) {
                out.add_action({.label = label, .changes = std::move(changes), .intent = Intent::Update});
            }
        };
        if (best()->bars.empty()) {
            offer("ogame.build_order.stop_following"_t, is_begun_ ? stop_following() : std::vector<Change>());
            return;
        }
        if (!followed_) {
            if (finished()) {
                offer("ogame.build_order.follow"_t, follow_order(*best(), request().goal));
            }
            return;
        }
        // A gain of under a hundredth is not worth learning another list.
        if (const Seconds gain = followed_->finish - best()->finish;
            finished() && 100 * gain > followed_->finish) {
            out.warn({"ogame.build_order.faster"_t, {gain}});
            offer("ogame.build_order.follow_faster"_t, follow_order(*best(), request().goal));
        }
        std::vector<Change> stop = stop_following();
        stop.emplace_back(goal, request().goal); // It may have come from the followed order
        offer("ogame.build_order.stop_following"_t, std::move(stop));
    }

    void set_results(const Timeline& timeline, Answer& out) const {
        out.set(first, describe(timeline.bars.front().purchase, request().player.universe.ruleset));
        set_moment(done_at, timeline.finish, clock_, out);
        Resources spent;
        for (const order::Bar& bar : timeline.bars) {
            spent += bar.price;
        }
        set_each(resource_details, spent, out);
        out.set(plain_seconds, out.steps().record("ogame.build_order.step.plain"_t, plain_time()));
        const double saved = to_double(100 - Rational(100 * timeline.finish.count(), plain_time().count()));
        out.steps().record_in(Unit::Percent, "ogame.build_order.step.saved"_t, saved, timeline.finish,
                              plain_time());
        out.set(saved_percent, Quantity(saved).to_places(1));
    }

    void explain(Answer& out) const {
        if (followed_) {
            out.add_remark(seconds, "ogame.build_order.followed"_t);
        } else if (!finished()) {
            out.add_remark(seconds, "ogame.build_order.so_far"_t);
        }
        for (const auto& [item, amount] : request().goal) {
            if (amount > request().owned(item)) {
                warn_of_conditions(std::array{Purchase{item, 0, amount}},
                                   {request().planet, request().player}, out);
            }
        }
        out.note("ogame.build_order.assumptions"_t);
    }

    Clock clock_;
    bool is_begun_ = false;
    std::optional<Timeline> followed_;
};

bool can_be_goal(const Inputs& in, ItemId item) {
    return exists(item, in[common::ruleset]) && !is_lifeform(item) && !needs_moon(item);
}

Result<void> check_goal(const Inputs& in, const Request& request) {
    Amount units = 0;
    for (const auto& [item, amount] : request.goal) {
        const auto refuse = [&, id = item](Message why) {
            return fail(std::move(why), entry_path(goal.name, id));
        };
        if (!can_be_goal(in, item)) {
            return refuse({"ogame.build_order.error.item"_t, {name_of(item)}});
        }
        if (is_shield_dome(item) && amount > 1) {
            return refuse("ogame.build_order.error.dome"_t);
        }
        units += is_unit(item) ? std::max<Amount>(0, amount - request.owned(item)) : 0;
        if (units > order::max_units_built) {
            return refuse({"ogame.build_order.error.units"_t, {order::max_units_built}});
        }
    }
    return {};
}

/// The clocks' offset at the start holds throughout.
Result<order::Sleep> read_sleep(const Inputs& in, const Clock& clock) {
    if (in[sleep_hours] == 0) {
        return {};
    }
    if (!clock.now) {
        return fail("ogame.build_order.error.no_clock"_t, std::string(clock_input::now.name));
    }
    const Amount time_of_day =
        clock.zone.wall_time_at(clock.now->instant).time_since_epoch().count() % seconds_per_day;
    return order::Sleep{.bedtime = static_cast<double>(in[bedtime_hour] * seconds_per_hour - time_of_day),
                        .length = static_cast<double>(in[sleep_hours] * seconds_per_hour)};
}

Result<Request> read_request(const Inputs& in, const Clock& clock) {
    Result<MainPlanet> main_planet = read_main_planet(in);
    const Result<order::Sleep> sleep = read_sleep(in, clock);
    if (!main_planet || !sleep) {
        return fail(main_planet ? sleep.error() : main_planet.error());
    }
    Request request{.planet = std::move(main_planet->planet),
                    .player = std::move(main_planet->player),
                    .stock = read_each(in, stock),
                    .units = in[common::ships],
                    .goal = in[goal],
                    .sleep = *sleep,
                    .energy = read_energy_policy(in),
                    .max_satellites = in.find(max_satellites).value_or(max_amount),
                    .diameter = in.find(planet_diameter)};
    for (const auto& [item, count] : in[common::defence]) {
        request.units.set(item, count);
    }
    request.units.set(id::solar_satellite, request.planet.satellites);
    request.units.set(id::crawler, request.planet.crawlers);
    return request;
}

/// Lifts the limits one by one, to find which of them stands in the way.
Error why_unreachable(Request request) {
    const auto reachable = [&request] {
        return order::plain_order(order::Model(request)).seconds < order::never;
    };
    if (std::exchange(request.diameter, std::nullopt) && reachable()) {
        return {std::string(planet_diameter.name), "ogame.build_order.error.fields"_t};
    }
    request.max_satellites = max_amount;
    request.energy = {};
    if (reachable()) {
        return {std::string(max_satellites.name), "ogame.build_order.error.energy"_t};
    }
    return {std::string(goal.name), "ogame.build_order.error.too_far"_t};
}

Result<std::unique_ptr<AnswerJob>> start(const Inputs& in) {
    const Result<Clock> clock = read_clock(in);
    if (!clock) {
        return fail(clock.error());
    }
    const Result<Request> request = read_request(in, *clock);
    if (!request) {
        return fail(request.error());
    }
    if (const Result<void> checked = check_goal(in, *request); !checked) {
        return fail(checked.error());
    }
    auto job = std::make_unique<SearchJob>(in, *request, *clock);
    if (!job->best()) {
        return fail(why_unreachable(*request));
    }
    return job;
}

bool sleeps(const Inputs& in) {
    return in[sleep_hours] > 0;
}

void derive_goal(const AccountView& view, Inputs& derived) {
    if (view.record != nullptr) {
        derived.set_value(goal, view.record->value_of(planet_input::followed_goal));
    }
}

/// The goal counts the ships and the defence that the planet has, and an order is followed on one planet.
const AccountPart* planet_progress() {
    static const AccountPart part{.subject = &subject::planet,
                                  .bindings = {common::ships, common::defence, planet_input::followed_order,
                                               planet_input::followed_goal},
                                  .derive = derive_goal,
                                  .of_record = {&goal}};
    return &part;
}

std::vector<Section> start_sections() {
    using namespace common;
    std::vector<Section> sections =
        planet_sections({id::metal_mine, id::crystal_mine, id::deuterium_synthesizer, id::solar_plant});
    Section& planet = sections.front();
    planet.title = "ogame.section.planet"_t;
    planet.collapsed = true;
    planet.fields.insert(planet.fields.end(), {stock.metal, stock.crystal, stock.deuterium, planet_diameter,
                                               items_field(ships), items_field(defence)});
    sections.push_back(
        account_section({account_field(research), planet_input::other_labs, account_field(player_class),
                         account_field(alliance_class), geologist, engineer, technocrat}));
    sections.push_back(universe_section({&economy_speed, &research_speed, &bonus_fields}));
    return sections;
}

} // namespace

Calculator declaration() {
    const Section question{.fields = {Field(goal)
                                          .filter_items(can_be_goal)
                                          .always_show({id::small_cargo, id::colony_ship, id::astrophysics}),
                                      sleep_hours, Field(bedtime_hour).when(sleeps)}};
    const Section energy{.title = "ogame.section.energy"_t,
                         .fields = {energy_input::use_solar_plant, energy_input::use_fusion_reactor,
                                    energy_input::use_satellites, max_satellites},
                         .collapsed = true};
    const Section search{
        .title = "ogame.build_order.section.search"_t, .fields = {effort, seed}, .collapsed = true};
    return {.id = calculator_id::build_order,
            .form = make_planet_form(
                concatenate({{question}, start_sections(), {energy, search, clock_section()}}),
                {&planet_input::followed_order, &planet_input::followed_goal}),
            .needs = {part::player(), part::lifeform_totals(), part::planet(), planet_progress()},
            .results = {&seconds, &first, &saved_percent, &done_at, &plain_seconds, &resource_details.metal,
                        &resource_details.crystal, &resource_details.deuterium, &goal_reached, &ids},
            .example = R"({"goal": {"15": 3, "124": 11}})",
            .start = start,
            .max_answers = 16};
}

} // namespace vzorce::ogame::build_order_calculator
