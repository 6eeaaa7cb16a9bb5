#include "app/pages/fields.h"

#include "core/calculator/labels.h"

namespace vzorce::app {
namespace {

bool is_offered(const Session& state, const Field& field, ItemId id) {
    return field.item_filter == nullptr || field.item_filter(state.answers().current().inputs, id);
}

Value value_at(const Session& state, const Input& input, const Path& path) {
    const Json& given = at(state.scenario(), path);
    return given.is_null() ? Value() : read_single(input, given, state.language()).value_or(Value());
}

Node::Act setter(const Path& path) {
    return [path](Session& session, std::string_view key) {
        session.workspace().set(path, key.empty() ? Json() : Json(key));
    };
}

void list_options(const Session& state, const Input& input, Choices& choices) {
    if (input.presence == Presence::Optional) {
        choices.options.push_back({"", state.translate("app.field.none"_t)});
    } else if (choices.chosen.empty() && input.presence == Presence::Defaulted) {
        choices.chosen = input.options[static_cast<std::size_t>(input.default_value)];
    }
    for (const std::string_view option : input.options) {
        choices.options.push_back(
            {std::string(option), state.translate(label_of(state.calculator(), input, option))});
    }
}

void list_items(const Session& state, const Input& input, Choices& choices) {
    if (input.presence != Presence::Required) {
        choices.options.push_back({"", state.translate("app.field.none"_t)});
    }
    if (const Item* fallback = input.items().find(ItemId{static_cast<int>(input.default_value)});
        choices.chosen.empty() && input.presence == Presence::Defaulted && fallback != nullptr) {
        choices.chosen = fallback->key;
        choices.options.clear();
    }
    const Field* field = state.calculator().form.find_field(input.name);
    for (const Item& item : input.items().items()) {
        if (field == nullptr || item.key == choices.chosen || is_offered(state, *field, item.id)) {
            choices.options.push_back({item.key, state.translate(item.name), item.name});
        }
    }
}

Node bare_control(const Session& state, const Input& input, const Path& path, bool compact) {
    std::string label = state.translate(label_of(state.calculator(), input));
    if (input.kind == Kind::Flag) {
        const Value value = value_at(state, input, path);
        const bool on =
            std::holds_alternative<bool>(value) ? std::get<bool>(value) : input.default_value != 0;
        return toggle(id_of(path), std::move(label), on,
                      [path](Session& session, bool now) { session.workspace().set(path, now); });
    }
    if (input.kind == Kind::Choice || input.kind == Kind::Item) {
        const Json chosen = write_value(input, value_at(state, input, path));
        Choices choices{std::move(label), {}, std::string(text_of(chosen)), setter(path)};
        (input.kind == Kind::Choice ? list_options : list_items)(state, input, choices);
        return (compact ? picker : choice_control)(state, id_of(path), std::move(choices));
    }
    return scenario_field(state, path, input, std::move(label));
}

} // namespace

std::string describe_error(const Session& state, const Error& error) {
    const std::string field =
        describe_path(state.calculator(), state.answers().current().inputs, error.input, state.language());
    return (field.empty() ? "" : field + ": ") + state.translate(error.message);
}

bool is_lacking(const Session& state, const Error& error) {
    const Json& value = at(state.scenario(), path_of("inputs." + error.input));
    return state.calculator().form.find_field(error.input) != nullptr && (is_blank(value) || value.empty()) &&
           error.message.text != "core.error.result_too_large"_t;
}

std::string error_at(const Session& state, const Path& path) {
    const auto& errors = state.answers().current().errors;
    if (errors.empty()) {
        return {};
    }
    const auto error = std::ranges::find(errors, dotted({path.begin() + 1, path.end()}), &Error::input);
    return error != errors.end() && !is_lacking(state, *error) ? state.translate(error->message)
                                                               : std::string();
}

bool has_error(const Session& state, const Path& path) {
    return std::ranges::any_of(state.answers().current().errors, [&](const Error& error) {
        return ("inputs." + error.input + '.').starts_with(dotted(path) + '.');
    });
}

std::vector<const Field*> shown_fields(const Session& state, const Section& section, const Inputs& scope,
                                       const Path& path) {
    std::vector<const Field*> fields;
    for (const Field& field : section.fields) {
        const bool relevant = field.condition == nullptr || field.condition(scope);
        if (!field.title && (relevant || has_error(state, path / field.input->name))) {
            fields.push_back(&field);
        }
    }
    return fields;
}

Node single_control(const Session& state, const Input& input, const Path& path, bool compact) {
    const Calculator& calculator = state.calculator();
    Node control = bare_control(state, input, path, compact);
    control.error = error_at(state, path);
    if (input.is_number()) {
        control.symbol = state.pages().symbol_for(label_of(calculator, input));
    }
    if (const Text help = label_of(calculator, input, "help"); control.hint.empty() && !help.empty()) {
        control.hint = state.translate(help);
    }
    return control;
}

Node field_group(const Session& state, const Input& input, const Path& path, std::string_view section_title) {
    const std::string label = state.translate(label_of(state.calculator(), input));
    Node group(Role::Section, id_of(path), label == section_title ? "" : label);
    group.look = Look::Quiet;
    group.error = error_at(state, path);
    group.hint = state.translate(label_of(state.calculator(), input, "help"));
    return group;
}

std::vector<const Item*> shown_items(const Session& state, const Field& field, std::span<const Path> paths) {
    const ItemSet& set = field.input->items();
    std::vector<const Item*> items;
    for (const ItemId id : field.shown_items) {
        if (const Item* item = set.find(id); item != nullptr && is_offered(state, field, id)) {
            items.push_back(item);
        }
    }
    if (field.only_shown_items && state.answers().current().errors.empty()) {
        return items;
    }
    for (const Item& item : set.items()) {
        const bool in_grid = field.arrangement == Arrangement::Grid && !field.only_shown_items &&
                             is_offered(state, field, item.id);
        const auto needs_row = [&](const Path& path) {
            return has_error(state, path / item.key) ||
                   (!field.only_shown_items && at(state.scenario(), path).contains(item.key));
        };
        if (std::ranges::find(items, &item) == items.end() &&
            (in_grid || std::ranges::any_of(paths, needs_row))) {
            items.push_back(&item);
        }
    }
    return items;
}

bool suits_record(const Session& state, const Field& field, const Inputs& record, const Path& map,
                  const Item& item) {
    return field.record_filter == nullptr || field.record_filter(record, item.id) ||
           !member(at(state.scenario(), map), item.key).is_null();
}

Node item_control(const Session& state, const Input& input, const Path& map, const Item& item) {
    const Path path = map / item.key;
    Node control = scenario_field(state, path, input, state.translate(item.name));

    control.as<Entry>().placeholder = "0";
    control.symbol = state.pages().symbol_for(item.name);
    control.error = error_at(state, path);
    return control;
}

void add_item_button(const Session& state, Node& parent, const Field& field, const Path& path,
                     std::span<const Item* const> shown) {
    if (field.only_shown_items) {
        return;
    }
    Choices choices{state.translate(label_of(state.calculator(), *field.input)),
                    {},
                    {},
                    [path](Session& session, std::string_view key) {
                        session.workspace().set(path / key, "");
                        session.focus(id_of(path / key));
                    }};
    for (const Item& item : field.input->items().items()) {
        if (std::ranges::find(shown, &item) == shown.end() && is_offered(state, field, item.id)) {
            choices.options.push_back({item.key, state.translate(item.name), item.name});
        }
    }
    if (!choices.options.empty()) {
        const std::string id = add_button_id(path);
        const std::string label = state.translate({"app.add_named"_t, {choices.title}});
        const auto open = [id, choices](Session& session, std::string_view) {
            show_choices(session, id, choices);
        };
        parent.add(button(id, label, open, Look::Quiet, Icon::Add));
    }
}

} // namespace vzorce::app
