#include "games/ogame/calculators/shared/forms.h"

#include <string>

namespace vzorce::ogame {
namespace {

template <PlayerClass Owner>
bool has_class(const Inputs& in) {
    return is_current(in) && in[common::player_class] == Owner;
}

bool is_in_ruleset(const Inputs& in, ItemId item) {
    return exists(item, in[common::ruleset]);
}

bool is_ordinary_in_ruleset(const Inputs& in, ItemId item) {
    return !is_lifeform(item) && is_in_ruleset(in, item);
}

Section settings_section(Text title, std::initializer_list<const Input*> inputs) {
    Section section{.title = title, .fields = {}, .collapsed = true};
    for (const Input* input : inputs) {
        section.fields.push_back(account_field(*input));
    }
    return section;
}

Message not_in_classic(ItemId item) {
    return {"ogame.not_in_classic"_t, {name_of(item)}};
}

} // namespace

Form make_form(std::vector<Section> sections, std::span<const Input* const> also_accepted) {
    std::vector<Field>& first = sections.front().fields;
    first.insert(first.begin(), Field(common::ruleset).in_title());
    std::vector accepted(common::all().begin(), common::all().end());
    accepted.insert(accepted.end(), also_accepted.begin(), also_accepted.end());
    return Form(std::move(sections), accepted);
}

bool is_current(const Inputs& in) {
    return in[common::ruleset] == Ruleset::Current;
}

bool is_classic(const Inputs& in) {
    return !is_current(in);
}

Field items_field(const Input& input) {
    // The account keeps the lifeforms' levels in maps of their own.
    const bool without_lifeforms =
        input.name == common::buildings.name || input.name == common::research.name;
    return Field(input).filter_items(without_lifeforms ? is_ordinary_in_ruleset : is_in_ruleset);
}

Field account_field(const Input& input) {
    const Field field = input.items != nullptr ? items_field(input) : Field(input);
    switch (common::class_of(input)) {
    case PlayerClass::Collector: return field.when(has_class<PlayerClass::Collector>);
    case PlayerClass::General: return field.when(has_class<PlayerClass::General>);
    case PlayerClass::Discoverer: return field.when(has_class<PlayerClass::Discoverer>);
    default: return common::is_current_only(input) ? field.when(is_current) : field;
    }
}

Field research_field(std::initializer_list<ItemId> items) {
    return account_field(common::research).show_only(items);
}

Section expanded(Section section) {
    section.collapsed = false;
    return section;
}

std::vector<Section> concatenate(std::initializer_list<std::vector<Section>> lists) {
    std::vector<Section> sections;
    for (const std::vector<Section>& list : lists) {
        sections.insert(sections.end(), list.begin(), list.end());
    }
    return sections;
}

Section account_section(std::vector<Field> fields) {
    return {.title = "ogame.section.account"_t, .fields = std::move(fields), .collapsed = true};
}

Section universe_section(std::initializer_list<const Input*> inputs) {
    return settings_section("ogame.section.universe"_t, inputs);
}

Section lifeform_section(std::initializer_list<const Input*> inputs) {
    return settings_section("ogame.section.lifeforms"_t, inputs);
}

std::string entry_path(std::string_view map, ItemId item) {
    return std::string(map) + '.' + item_key(item);
}

Error too_large_error(std::string_view map, ItemId item) {
    return {entry_path(map, item), "core.error.result_too_large"_t};
}

Result<void> check_in_ruleset(const Counts& items, Ruleset ruleset, std::string_view path) {
    for (const auto& entry : items) {
        if (!exists(entry.id, ruleset)) {
            return fail(not_in_classic(entry.id), entry_path(path, entry.id));
        }
    }
    return {};
}

Result<void> check_in_ruleset(const Inputs& in, const InputOf<Counts>& map) {
    return check_in_ruleset(in[map], in[common::ruleset], map.name);
}

Result<void> check_in_ruleset(const Inputs& in, const InputOf<ItemId>& item) {
    if (!is_in_ruleset(in, in[item])) {
        return fail(not_in_classic(in[item]), std::string(item.name));
    }
    return {};
}

} // namespace vzorce::ogame
