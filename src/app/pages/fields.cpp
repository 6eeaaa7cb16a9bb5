#include "app/pages/fields.h"

#include "core/calculator/labels.h"

namespace vzorce::app {
namespace {

bool is_offered(Session& session, const Field& field, ItemId id) {
    return field.item_filter == nullptr || field.item_filter(session.answers().current().inputs, id);
}

Value value_at(Session& session, const Input& input, const Path& path) {
    const Json& given = at(session.scenario(), path);
    return given.is_null() ? Value() : read_single(input, given, session.language()).value_or(Value());
}

Node::Act setter(Session& session, const Path& path) {
    return [&session, path](std::string_view key) {
        session.workspace().set(path, key.empty() ? Json() : Json(key));
    };
}

void list_options(Session& session, const Input& input, Choices& choices) {
    if (input.presence == Presence::Optional) {
        choices.options.push_back({"", session.translate("app.field.none"_t)});
    } else if (choices.chosen.empty() && input.presence == Presence::Defaulted) {
        choices.chosen = input.options[static_cast<std::size_t>(input.default_value)];
    }
    for (const std::string_view option : input.options) {
        choices.options.push_back(
            {std::string(option), session.translate(label_of(session.calculator(), input, option))});
    }
}

void list_items(Session& session, const Input& input, Choices& choices) {
    if (input.presence != Presence::Required) {
        choices.options.push_back({"", session.translate("app.field.none"_t)});
    }
    if (const Item* fallback = input.items().find(ItemId{static_cast<int>(input.default_value)});
        choices.chosen.empty() && input.presence == Presence::Defaulted && fallback != nullptr) {
        choices.chosen = fallback->key;
        choices.options.clear();
    }
    const Field* field = session.calculator().form.find_field(input.name);
    for (const Item& item : input.items().items()) {
        if (field == nullptr || item.key == choices.chosen || is_offered(session, *field, item.id)) {
            choices.options.push_back({item.key, session.translate(item.name), item.name});
        }
    }
}

Node bare_control(Session& session, const Input& input, const Path& path, bool compact) {
    std::string label = session.translate(label_of(session.calculator(), input));
    if (input.kind == Kind::Flag) {
        const Value value = value_at(session, input, path);
        const bool on =
            std::holds_alternative<bool>(value) ? std::get<bool>(value) : input.default_value != 0;
        return toggle(id_of(path), std::move(label), on,
                      [&session, path](bool now) { session.workspace().set(path, now); });
    }
    if (input.kind == Kind::Choice || input.kind == Kind::Item) {
        const Json chosen = write_value(input, value_at(session, input, path));
        Choices choices{std::move(label), {}, std::string(text_of(chosen)), setter(session, path)};
        (input.kind == Kind::Choice ? list_options : list_items)(session, input, choices);
        return (compact ? picker : choice_control)(session, id_of(path), std::move(choices));
    }
    return scenario_field(session, path, input, std::move(label));
}

} // namespace

std::string describe_error(Session& session, const Error& error) {
    const std::string field = describe_path(session.calculator(), session.answers().current().inputs,
                                            error.input, session.language());
    return (field.empty() ? "" : field + ": ") + session.translate(error.message);
}

bool is_lacking(Session& session, const Error& error) {
    const Json& value = at(session.scenario(), path_of("inputs." + error.input));
    return session.calculator().form.find_field(error.input) != nullptr &&
           (is_blank(value) || value.empty()) && error.message.text != "core.error.result_too_large"_t;
}

std::string error_at(Session& session, const Path& path) {
    const auto& errors = session.answers().current().errors;
    if (errors.empty()) {
        return {};
    }
    const auto error = std::ranges::find(errors, dotted({path.begin() + 1, path.end()}), &Error::input);
    return error != errors.end() && !is_lacking(session, *error) ? session.translate(error->message)
                                                                 : std::string();
}

bool has_error(Session& session, const Path& path) {
    return std::ranges::any_of(session.answers().current().errors, [&](const Error& error) {
        return ("inputs." + error.input + '.').starts_with(dotted(path) + '.');
    });
}

std::vector<const Field*> shown_fields(Session& session, const Section& section, const Inputs& scope,
                                       const Path& path) {
    std::vector<const Field*> fields;
    for (const Field& field : section.fields) {
        const bool relevant = field.condition == nullptr || field.condition(scope);
        if (!field.title && (relevant || has_error(session, path / field.input->name))) {
            fields.push_back(&field);
        }
    }
    return fields;
}

Node single_control(Session& session, const Input& input, const Path& path, bool compact) {
    const Calculator& calculator = session.calculator();
    Node control = bare_control(session, input, path, compact);
    control.error = error_at(session, path);
    if (input.is_number()) {
        control.symbol = session.pages().symbol_for(label_of(calculator, input));
    }
    if (const Text help = label_of(calculator, input, "help"); control.hint.empty() && !help.empty()) {
        control.hint = session.translate(help);
    }
    return control;
}

Node field_group(Session& session, const Input& input, const Path& path, std::string_view section_title) {
    const std::string label = session.translate(label_of(session.calculator(), input));
    Node group(Role::Section, id_of(path), label == section_title ? "" : label);
    group.look = Look::Quiet;
    group.error = error_at(session, path);
    group.hint = session.translate(label_of(session.calculator(), input, "help"));
    return group;
}

std::vector<const Item*> shown_items(Session& session, const Field& field, std::span<const Path> paths) {
    const ItemSet& set = field.input->items();
    std::vector<const Item*> items;
    for (const ItemId id : field.shown_items) {
        if (const Item* item = set.find(id); item != nullptr && is_offered(session, field, id)) {
            items.push_back(item);
        }
    }
    if (field.only_shown_items && session.answers().current().errors.empty()) {
        return items;
    }
    for (const Item& item : set.items()) {
        const bool in_grid = field.arrangement == Arrangement::Grid && !field.only_shown_items &&
                             is_offered(session, field, item.id);
        const auto needs_row = [&](const Path& path) {
            return has_error(session, path / item.key) ||
                   (!field.only_shown_items && at(session.scenario(), path).contains(item.key));
        };
        if (std::ranges::find(items, &item) == items.end() &&
            (in_grid || std::ranges::any_of(paths, needs_row))) {
            items.push_back(&item);
        }
    }
    return items;
}

bool suits_record(Session& session, const Field& field, const Inputs& record, const Path& map,
                  const Item& item) {
    return field.record_filter == nullptr || field.record_filter(record, item.id) ||
           !member(at(session.scenario(), map), item.key).is_null();
}

Node item_control(Session& session, const Input& input, const Path& map, const Item& item) {
    const Path path = map / item.key;
    Node control = scenario_field(session, path, input, session.translate(item.name));

    control.as<Entry>().placeholder = "0";
    control.symbol = session.pages().symbol_for(item.name);
    control.error = error_at(session, path);
    return control;
}

void add_item_button(Session& session, Node& parent, const Field& field, const Path& path,
                     std::span<const Item* const> shown) {
    if (field.only_shown_items) {
        return;
    }
    Choices choices{session.translate(label_of(session.calculator(), *field.input)),
                    {},
                    {},
                    [&session, path](std::string_view key) {
                        session.workspace().set(path / key, "");
                        session.focus(id_of(path / key));
                    }};
    for (const Item& item : field.input->items().items()) {
        if (std::ranges::find(shown, &item) == shown.end() && is_offered(session, field, item.id)) {
            choices.options.push_back({item.key, session.translate(item.name), item.name});
        }
    }
    if (!choices.options.empty()) {
        const std::string id = add_button_id(path);
        const std::string label = session.translate({"app.add_named"_t, {choices.title}});
        const auto open = [&session, id, choices](std::string_view) { show_choices(session, id, choices); };
        parent.add(button(id, label, open, Look::Quiet, Icon::Add));
    }
}

} // namespace vzorce::app
