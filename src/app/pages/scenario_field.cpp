// A text field that edits one value of the scenario. The text is stored as typed, except that an event's time
// gets its date.
#include "app/pages/controls.h"
#include "app/view_model/input_list.h"
#include "core/base/rational.h"
#include "core/base/unicode_text.h"
#include "core/calculator/clock_inputs.h"
#include "core/locale/format.h"
#include "core/locale/number_parsing.h"

namespace vzorce::app {
namespace {

/// A scenario's bare number is seconds, so a field in minutes stores this after one, and hides it again. The
/// no-break space tells it from a unit that the player typed.
constexpr std::string_view implied_minutes = "\u00a0min";

bool is_bare_number(std::string_view text) {
    return read_decimal(text) && read_duration(std::string(text).append(implied_minutes), default_language);
}

std::string stored_text(const Input& input, std::string_view typed) {
    return std::string(typed).append(input.in_minutes_on_page && is_bare_number(typed) ? implied_minutes
                                                                                       : "");
}

std::string shown_text(const Input& input, std::string stored) {
    if (input.in_minutes_on_page && is_bare_number(stored)) {
        stored += 's';
    } else if (input.in_minutes_on_page && stored.ends_with(implied_minutes)) {
        stored.resize(stored.size() - implied_minutes.size());
    }
    return stored;
}

/// Formats a value as a player would type it, so that it parses back to the same value.
std::string as_typed(const Json& value, const Input& input, Language language) {
    if (value.is_string() || value.is_null()) {
        return std::string(text_of(value));
    }
    if (value.is_array() && input.kind == Kind::Decimals) {
        std::string joined;
        for (const Json& each : value) {
            joined += (joined.empty() ? "" : "; ") + as_typed(each, input, language);
        }
        return joined;
    }
    if (!value.is_number()) {
        return write_json(value);
    }
    constexpr double min_grouped = 10'000;
    const auto number = value.get<double>();
    const Json plain = json_number(number);
    if (plain.is_number_integer() && input.unit == Unit::Seconds && number > 0) {
        return format_duration(number, language);
    }
    if (plain.is_number_integer() && input.is_whole() && number >= min_grouped) {
        return format_whole(plain.get<Amount>(), language);
    }
    return with_decimal_mark(write_json(plain), language);
}

/// Returns a hint with the parsed value ("= 300,000" for "300k"), or an empty string if the text is already
/// clear.
std::string parsed_value_hint(const Session& state, const Input& input, const std::string& typed) {
    const bool plain = typed.find_first_not_of("-0123456789% ") == std::string::npos && input.is_number();
    const bool lacks_unit = input.unit == Unit::Seconds && input.is_whole() && is_bare_number(typed);
    if (plain && !lacks_unit) {
        return {};
    }
    const auto value = read_single(input, typed, state.language());
    if (!value ||
        (!lacks_unit && fold(as_typed(write_value(input, *value), input, state.language())) == fold(typed))) {
        return {};
    }
    return "= " + format_input_value(state.calculator(), input, *value, state.language());
}

std::string placeholder_of(const Session& state, const Input& input) {
    if (input.device_value != DeviceValue::None) {
        return state.translate(input.device_value == DeviceValue::Now ? "app.field.now"_t
                                                                      : "app.field.own_zone"_t);
    }
    if (input.presence == Presence::Optional) {
        return state.translate("app.field.optional"_t);
    }
    const bool has_default =
        input.presence == Presence::Defaulted && (input.is_number() || input.kind == Kind::Decimals);
    return has_default ? as_typed(json_number(input.default_value), input, state.language()) : std::string();
}

/// Returns the value moved by `steps` arrow-key steps, or null if the text cannot be stepped.
Json stepped(const Input& input, const std::string& typed, int steps, Language language) {
    const auto value = trim(typed).empty() ? Value(input.default_value) : read_single(input, typed, language);
    if (!value) {
        return nullptr;
    }
    if (const auto* place = std::get_if<Coordinates>(&*value)) {
        const int second = std::clamp(place->second + steps, 1, input.max_coordinates.second);
        return format_coordinates({place->first, second, place->third});
    }
    if (!input.is_number()) {
        return nullptr;
    }
    const auto* whole = std::get_if<Amount>(&*value);
    const Rational from = whole != nullptr ? Rational(*whole) : exact(std::get<double>(*value));
    const double step = input.in_minutes_on_page ? 60 : input.step;
    return json_number(std::clamp(to_double(from + exact(step) * steps), input.min, input.max));
}

/// A player's own time counts from the device's, which the answer may lag behind by a minute.
std::string fixed_time(const Session& state, std::string_view typed) {
    const Inputs& inputs = state.answers().current().inputs;
    const bool is_live = from_device(clock_input::now, member(state.scenario(), "inputs"));
    return (is_live ? state.clock_for(inputs) : read_clock(inputs).value_or(Clock())).fix(typed);
}

/// The field keeps the typed text until the player turns to another.
void show_event_time(const Session& state, const Path& path, Node& field) {
    const UiState& ui_state = state.ui_state();
    if (ui_state.last_edited != path.back() || field.value != ui_state.fixed_time) {
        // The example's "tomorrow" is English, and a date reads in any language.
        if (state.workspace().in_example() && !field.value.starts_with('+')) {
            field.value = read_clock(state.answers().current().inputs).value_or(Clock()).fix(field.value);
        }
    } else if (field.value != ui_state.typed_time) {
        field.hint = "= " + std::exchange(field.value, ui_state.typed_time);
        field.as<Entry>().echo = true;
    }
}

} // namespace

std::string id_of(const Path& path) {
    const std::string id = dotted(path);
    return path.front() == "inputs" ? "in." + id.substr(std::min(id.size(), path.front().size() + 1)) : id;
}

Node scenario_field(const Session& state, const Path& path, const Input& input, std::string label) {
    Node field(input.kind == Kind::Lines ? Role::Area : Role::Field, id_of(path), std::move(label));
    field.value = shown_text(input, as_typed(at(state.scenario(), path), input, state.language()));
    field.as<Entry>().placeholder = placeholder_of(state, input);
    field.as<Entry>().unit = input.unit == Unit::Percent ? "%" : "";
    field.act = [path, input](Session& session, std::string_view typed) {
        if (input.kind == Kind::Lines && !trim(typed).empty() && !session.workspace().visiting()) {
            session.workspace()
                .use_own_account(); // The player's own text must not meet the example's numbers
        }
        UiState& ui_state = session.ui_state();
        if (input.is_event) {
            ui_state.typed_time = typed;
            ui_state.fixed_time = fixed_time(session, typed);
        }
        session.workspace().type(path, input.is_event ? ui_state.fixed_time : stored_text(input, typed));
        if (path.front() == "inputs") {
            ui_state.last_edited = dotted({path.begin() + 1, path.end()});
        }
    };
    if (input.is_event) {
        show_event_time(state, path, field);
    }
    if (input.is_number() || input.kind == Kind::Coordinates) {
        const std::string stored = stored_text(input, field.value);
        field.hint = parsed_value_hint(state, input, stored);
        field.as<Entry>().echo = !field.hint.empty();
        // A phone's number pad has no minus sign, no colon and no letters.
        const bool digits_only = input.is_number() && input.min >= 0 && input.unit != Unit::Seconds;
        field.as<Entry>().keypad = digits_only ? Keypad::Number : Keypad::Text;
        field.as<Entry>().step = [input, stored, act = field.act](Session& session, int steps) {
            if (const Json value = stepped(input, stored, steps, session.language()); !value.is_null()) {
                act(session, shown_text(input, as_typed(value, input, session.language())));
            }
        };
    }
    return field;
}

} // namespace vzorce::app
