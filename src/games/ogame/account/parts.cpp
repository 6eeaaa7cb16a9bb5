#include "games/ogame/account/parts.h"

#include "games/ogame/account/derived.h"
#include "games/ogame/account/schema.h"

namespace vzorce::ogame::part {

namespace {

AccountPart levels_of_one(const Subject& about) {
    AccountPart part{.subject = &about, .bindings = {common::buildings, planet_input::planet_diameter}};
    for (const Input* input : planet_input::economy_inputs) {
        part.bindings.emplace_back(*input);
    }
    for (const Resource resource : all_resources) {
        part.bindings.push_back(
            Binding(budget_input::stock[resource]).seen_at(budget_input::stock_seen[resource]));
    }
    part.derive = [](const AccountView& view, Inputs& derived) {
        derive_other_labs(view, derived);
        derive_stock(view, derived);
        derive_bonus_fields(view, derived);
    };
    return part;
}

} // namespace

const AccountPart* player() {
    static const AccountPart part = [] {
        using queue_input::research;
        AccountPart all{.derive = derive_research_queue};
        for (const Input* input : account_input::player_inputs()) {
            all.bindings.push_back(input == &research.left ? Binding(*input).seen_at(research.seen)
                                                           : Binding(*input));
        }
        return all;
    }();
    return &part;
}

const AccountPart* lifeform_totals() {
    static const AccountPart part{.derive = derive_lifeform_totals};
    return &part;
}

const AccountPart* income() {
    static const AccountPart part{.subject = &subject::body, .derive = derive_income};
    return &part;
}

const AccountPart* empire_stock() {
    static const AccountPart part{.derive = derive_empire_stock};
    return &part;
}

const AccountPart* planet() {
    static const AccountPart part = levels_of_one(subject::planet);
    return &part;
}

const AccountPart* body() {
    static const AccountPart part = levels_of_one(subject::body);
    return &part;
}

const AccountPart* queues() {
    static const AccountPart part = [] {
        AccountPart all{.subject = &subject::body, .derive = derive_planet_queues};
        for (const queue_input::Queue& queue : queue_input::of_planet) {
            if (queue.levels != nullptr) {
                all.bindings.emplace_back(*queue.levels);
            }
            all.bindings.push_back(Binding(queue.left).seen_at(queue.seen));
        }
        return all;
    }();
    return &part;
}

const AccountPart* ships_to_send() {
    static const AccountPart part{.subject = &subject::body,
                                  .derive = [](const AccountView& view, Inputs& derived) {
                                      if (Counts ships = ships_at_hand(view); !ships.empty()) {
                                          derived.set(common::ships, std::move(ships));
                                      }
                                  }};
    return &part;
}

} // namespace vzorce::ogame::part
