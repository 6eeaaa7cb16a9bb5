#include "games/grepolis/account/account.h"

#include "core/base/json_edit.h"

namespace vzorce::grepolis {

namespace {

constexpr auto player_inputs = std::to_array<const Input*>(
    {&attacker_points, &morale_active, &city_floor, &night_percent, &luck_range, &world_speed, &unit_speed,
     &has_commander, &has_captain, &has_high_priestess});

constexpr std::string_view example = R"({"attacker_points": 300000, "towns": {
    "1": {"name": "Korinthos", "x": 500, "y": 500,
          "units": {"slinger": 900, "horseman": 120, "light_ship": 60, "transport_boat": 49}},
    "2": {"name": "Naxos", "x": 507, "y": 512, "lighthouse": true,
          "units": {"slinger": 520, "light_ship": 30, "transport_boat": 20}}}})";

Message describe_town(const Inputs& record, std::size_t number) {
    return name_or_number(record[town::name], "grepolis.in.towns.one"_t, number);
}

/// A town has the account's research, unless the player says otherwise.
void copy_research(const Inputs& account, Inputs& derived) {
    for (const InputOf<bool>* input : research_inputs) {
        if (account[*input]) {
            derived.set(*input, true);
        }
    }
}

void derive_town(const Inputs& account, const Inputs& /*record*/, Inputs& derived) {
    copy_research(account, derived);
}

constexpr Collection town_collection{&towns, describe_town, derive_town};
constexpr Subject home{"town", &town_collection, "grepolis.subject.town"_t, "grepolis.in.towns.add"_t};

/// Format 1 knew one town, by its island's coordinates and its lighthouse.
Json upgrade(Json profile) {
    Json first_town = take_values(profile, std::to_array<const Input*>({&lighthouse}));
    const Json place = take_values(profile, std::to_array<const Input*>({&from_x, &from_y}));
    put(first_town, Path() / town::x.name, member(place, from_x.name));
    put(first_town, Path() / town::y.name, member(place, from_y.name));
    if (!first_town.empty()) {
        put(profile, Path() / towns.name / "1", std::move(first_town));
    }
    return profile;
}

Offers offers_for(const Input& input, const Inputs& account) {
    Offers offers{"grepolis.offers.armies"_t};
    std::size_t number = 0;
    for (const Inputs& record : account[towns]) {
        ++number;
        if (input.name == attackers.name && !record[town::units].empty()) {
            offers.offers.push_back({describe_town(record, number), record[town::units]});
        }
    }
    return offers;
}

void derive_points(const AccountView& view, Inputs& derived) {
    if (const Amount sum = points_of(view.account[towns]); sum > 0) {
        derived.set(attacker_points, sum);
    }
}

void derive_home(const AccountView& view, Inputs& derived) {
    copy_research(view.account, derived);
    if (view.record != nullptr && !(*view.record)[town::units].empty()) {
        derived.set(attackers, (*view.record)[town::units]);
    }
}

template <typename Range>
std::vector<Binding> bindings_of(const Range& inputs, std::vector<Binding> others = {}) {
    for (const Input* input : inputs) {
        others.emplace_back(*input);
    }
    return others;
}

} // namespace

Section research_section(Text title) {
    Section section{.title = title, .fields = {}, .collapsed = true};
    for (const Input* input : research_inputs) {
        section.fields.emplace_back(*input);
    }
    return section;
}

const Form& town::form() {
    static const Form form({{.fields = {name, x, y, points, lighthouse, units}},
                            research_section("grepolis.account.town_research"_t)});
    return form;
}

Amount points_of(const std::vector<Inputs>& records) {
    Amount sum = 0;
    for (const Inputs& record : records) {
        sum += record[town::points];
    }
    return sum;
}

const AccountSchema& account_schema() {
    static const AccountSchema schema{
        Form({{.fields = {towns}}, research_section("grepolis.account.research"_t)}, player_inputs),
        {&town_collection},
        example,
        upgrade,
        offers_for};
    return schema;
}

const AccountPart* part::player() {
    static const AccountPart part{.bindings = bindings_of(player_inputs), .derive = derive_points};
    return &part;
}

const AccountPart* part::common_research() {
    static const AccountPart part{.bindings = bindings_of(research_inputs)};
    return &part;
}

const AccountPart* part::home_town() {
    static const AccountPart part{
        .subject = &home,
        .bindings = bindings_of(research_inputs, {{from_x, town::x}, {from_y, town::y}, lighthouse}),
        .derive = derive_home};
    return &part;
}

const AccountPart* part::all_towns() {
    static const AccountPart part{.subject = &home, .list = &towns};
    return &part;
}

} // namespace vzorce::grepolis
