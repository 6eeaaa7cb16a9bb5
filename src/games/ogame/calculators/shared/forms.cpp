#include "games/ogame/calculators/shared/forms.h"

#include <string>

namespace vzorce::ogame {
namespace {

template <PlayerClass Owner>
bool plays(const Inputs& in) {
    return is_current(in) && in[common::player_class] == Owner;
}

bool is_in_ruleset(const Inputs& in, int item) {
    return exists(item, in[common::ruleset]);
}

Section settings_section(Text title, std::initializer_list<const Input*> inputs) {
    Section section{.title = title, .fields = {}, .folded = true};
    for (const Input* input : inputs) {
        section.fields.push_back(setting(*input));
    }
    return section;
}

Message absent(int item) {
    return {"ogame.not_in_classic"_t, {name_of(item)}};
}

} // namespace

Form make_form(std::vector<Section> sections) {
    std::vector<Field>& first = sections.front().fields;
    first.insert(first.begin(), Field(common::ruleset).in_profile().in_title());
    return Form(std::move(sections), common::all());
}

bool is_current(const Inputs& in) {
    return in[common::ruleset] == Ruleset::Current;
}

bool is_classic(const Inputs& in) {
    return !is_current(in);
}

Field items_field(const Input& input) {
    return Field(input).offering(is_in_ruleset);
}

Field setting(const Input& input) {
    const Field field = (input.items != nullptr ? items_field(input) : Field(input)).in_profile();
    if (input.name.starts_with("collector_")) {
        return field.when(plays<PlayerClass::Collector>);
    }
    if (input.name.starts_with("general_")) {
        return field.when(plays<PlayerClass::General>);
    }
    if (input.name.starts_with("discoverer_")) {
        return field.when(plays<PlayerClass::Discoverer>);
    }
    return common::is_current_only(input) ? field.when(is_current) : field;
}

Field research_field(std::initializer_list<int> items) {
    return setting(common::research).only(items);
}

Section unfolded(Section section) {
    section.folded = false;
    return section;
}

std::vector<Section> joined(std::initializer_list<std::vector<Section>> lists) {
    std::vector<Section> sections;
    for (const std::vector<Section>& list : lists) {
        sections.insert(sections.end(), list.begin(), list.end());
    }
    return sections;
}

Section account_section(std::vector<Field> fields) {
    return {.title = "ogame.section.account"_t, .fields = std::move(fields), .folded = true};
}

Section universe_section(std::initializer_list<const Input*> inputs) {
    return settings_section("ogame.section.universe"_t, inputs);
}

Section lifeform_section(std::initializer_list<const Input*> inputs) {
    return settings_section("ogame.section.lifeforms"_t, inputs);
}

std::string entry_path(std::string_view map, int item) {
    return std::string(map) + '.' + std::to_string(item);
}

void refuse_too_large(std::string_view map, int item, Answer& out) {
    out.refuse(entry_path(map, item), "core.error.result_too_large"_t);
}

std::optional<Error> find_absent(const Counts& items, Ruleset ruleset, std::string_view path) {
    for (const auto& entry : items) {
        if (!exists(entry.id, ruleset)) {
            return Error{entry_path(path, entry.id), absent(entry.id)};
        }
    }
    return std::nullopt;
}

bool refuse_absent(const Inputs& in, const InputOf<Counts>& map, Answer& out) {
    const std::optional<Error> error = find_absent(in[map], in[common::ruleset], map.name);
    if (error) {
        out.refuse(*error);
    }
    return error.has_value();
}

bool refuse_absent(const Inputs& in, const InputOf<int>& item, Answer& out) {
    const bool lacking = !is_in_ruleset(in, in[item]);
    if (lacking) {
        out.refuse(item.name, absent(in[item]));
    }
    return lacking;
}

} // namespace vzorce::ogame
