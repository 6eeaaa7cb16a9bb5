#include "support/generator.h"

#include "core/account/projection.h"
#include "core/base/math.h"
#include "core/locale/format.h"
#include "support/files.h"

#include <array>
#include <cmath>

namespace vzorce::test {
namespace {

constexpr std::array instants{"2026-03-28T21:00:00Z", "2026-10-25T00:30:00Z", "2000-01-01T00:00:00Z",
                              "2199-12-31T23:59:59Z"};
constexpr std::array zones{"UTC", "Europe/Bratislava", "America/New_York", "Australia/Sydney", "UTC-11:30"};
constexpr std::array clock_times{"7:30",   "02:30",       "23:59:59",         "tomorrow 6:00", "now",
                                 "+8h 5m", "29. 3. 2:30", "2026-03-29 07:30", "+1s",           "+5000d"};
constexpr std::array<std::string_view, 5> large_numerals{"0", "999999999", "1000000000000",
                                                         "9007199254740991", "99999999999999999999"};

const std::vector<std::string>& pasted_samples() {
    static const std::vector<std::string> samples = [] {
        std::vector<std::string> texts;
        for (const std::string& path : list_source_files("tests/imports", {".txt", "api2.json"})) {
            texts.push_back(read_source_file(path));
        }
        return texts;
    }();
    return samples;
}

/// Returns the largest value that a player would usually enter. An input with a short range is taken to be a
/// level.
double usual_max(const Input& input) {
    constexpr double short_range = 1'000;
    const bool whole = input.is_whole();
    if (input.max <= short_range) {
        return whole ? 30 : 100;
    }
    return input.kind == Kind::Whole ? 1e6 : 300;
}

std::vector<const Input*> shown_inputs(const Form& form) {
    std::vector<const Input*> inputs;
    for (const Section& section : form.sections()) {
        for (const Field& field : section.fields) {
            inputs.push_back(field.input);
        }
    }
    return inputs;
}

/// Reduces each count to at most 2.
void reduce_counts(const Form& form, Json& inputs) {
    for (auto entry = inputs.begin(); entry != inputs.end(); ++entry) {
        const Input& input = *form.inputs()[form.slot_of(hash_name(entry.key())).value()];
        for (Json& part : entry.value()) {
            if (input.kind == Kind::Records) {
                reduce_counts(input.record(), part);
            } else if (input.kind == Kind::Counts) {
                part = part.get<Amount>() % 3;
            }
        }
    }
}

} // namespace

bool is_search(const Calculator& calculator) {
    constexpr int few_answers = 16;
    return calculator.max_answers <= few_answers;
}

Json example_of(const Game& game, const Calculator& calculator) {
    ParsedAccount account(*game.account);
    account.update(parse_trusted(game.account->example));
    Json inputs = project(calculator, account, {}, parse_trusted(calculator.example), {}).inputs;
    for (const Input* input : calculator.form.inputs()) {
        if (input->device_value == DeviceValue::Now && !inputs.contains(input->name)) {
            inputs[input->name] = "2026-03-14 23:20";
        }
    }
    return {{"calculator", calculator.id.name}, {"inputs", std::move(inputs)}};
}

Json Generator::scenario(const Game& game, const Calculator& calculator) {
    Json scenario = example_of(game, calculator);
    scenario["language"] = code_of(pick(languages()));
    Json& inputs = scenario["inputs"];
    for (const Input* input : calculator.form.inputs()) {
        if (input->device_value != DeviceValue::None) {
            inputs[input->name] = line(*input);
        }
    }
    const std::size_t max_changes = one_in(3) ? 2 * shown_inputs(calculator.form).size() : 6;
    for (std::size_t left = 1 + below(max_changes); left > 0; --left) {
        change(calculator.form, inputs);
    }
    if (calculator.form.slot_of(hash_name("runs"))) {
        inputs["runs"] = 1 + below(20);
        inputs["seed"] = below(1'000'000);
    }
    if (is_search(calculator) && range_ == ValueRange::Usual) {
        reduce_counts(calculator.form, inputs);
    }
    return scenario;
}

void Generator::change(const Form& form, Json& inputs) {
    if (!inputs.is_object()) {
        inputs = Json::object();
    }
    const Input& input = one_in(8) ? *pick(form.inputs()) : *pick(shown_inputs(form));
    if (!input.is_required() && one_in(8)) {
        inputs.erase(input.name);
    } else {
        Json changed = value(input, form.find_field(input.name), member(inputs, input.name));
        inputs[input.name] = std::move(changed);
    }
}

Json Generator::value(const Input& input, const Field* field, Json old) {
    switch (input.kind) {
    case Kind::Flag: return one_in(2);
    case Kind::Whole:
    case Kind::Decimal: return number(input);
    case Kind::Choice: return pick(input.options);
    case Kind::Item: return pick(input.items().items()).key;
    case Kind::Coordinates: {
        const auto [galaxies, systems, positions] = input.max_coordinates;
        const bool near = range_ == ValueRange::Usual || one_in(2);
        return format_coordinates({coordinate_up_to(near ? 4 : galaxies),
                                   coordinate_up_to(near ? 499 : systems), coordinate_up_to(positions)});
    }
    case Kind::Line: return line(input);
    case Kind::Lines: return lines(text_of(old));
    case Kind::Counts:
    case Kind::Percents: return map(input, field, std::move(old));
    case Kind::Decimals: return list(input);
    case Kind::Records: return records(input, std::move(old));
    }
    return nullptr;
}

Json Generator::map(const Input& input, const Field* field, Json old) {
    Json entries = old.is_object() && !one_in(4) ? std::move(old) : Json::object();
    const auto& items = input.items().items();
    const bool full = range_ == ValueRange::Extreme && one_in(4);
    for (std::size_t left = 1 + below(full ? 2 * items.size() : 3); left > 0; --left) {
        const bool shown = field != nullptr && !field->shown_items.empty() && !one_in(4);
        const Item& item = shown ? *input.items().find(pick(field->shown_items)) : pick(items);
        entries[item.key] = number(input);
    }
    return entries;
}

Json Generator::list(const Input& input) {
    Json numbers = Json::array();
    for (std::size_t left = below(range_ == ValueRange::Extreme && one_in(4) ? 60 : 4); left > 0; --left) {
        numbers.push_back(number(input));
    }
    return numbers;
}

Json Generator::records(const Input& input, Json old) {
    Json all = old.is_array() && !old.empty() ? std::move(old) : Json::array({Json::object()});
    if (one_in(4)) {
        const auto max_value = static_cast<std::size_t>(input.max);
        const std::size_t count = range_ == ValueRange::Extreme && one_in(2) ? max_value : 1 + below(3);
        all.get_ref<Json::array_t&>().resize(std::min(count, max_value), Json(all.back()));
    }
    for (std::size_t left = 1 + below(4); left > 0; --left) {
        change(input.record(), all[below(all.size())]);
    }
    return all;
}

Json Generator::number(const Input& input) {
    const bool whole = input.is_whole();
    double chosen = 0;
    if (range_ == ValueRange::Usual || one_in(4)) {
        const double max_value = usual_max(input);
        const double size =
            between(std::max(input.min, -max_value), std::min(input.max, input.min + 2 * max_value));
        chosen = whole ? std::round(size / input.step) * input.step : std::round(size * 100) / 100;
    } else {
        const double margin = whole ? 1 : pick(std::array{1e-300, 1e-9, 1e-3});
        const double anywhere = between(input.min, input.max);
        chosen = pick(std::array{input.min, input.min + margin, input.max - margin, input.max, input.max,
                                 anywhere, anywhere, anywhere});
    }
    return json_number(std::clamp(whole ? std::round(chosen) : chosen, input.min, input.max));
}

/// Draws uniformly half of the time, and logarithmically otherwise.
double Generator::between(double low, double high) {
    const double share = random_.uniform();
    return low + (one_in(2) ? share * (high - low) : portable::pow(1 + high - low, share) - 1);
}

int Generator::coordinate_up_to(int last) {
    const int anywhere = 1 + static_cast<int>(below(last));
    return range_ == ValueRange::Usual ? anywhere : pick(std::array{1, last, anywhere});
}

std::string Generator::line(const Input& input) {
    switch (input.device_value) {
    case DeviceValue::Now: return pick(instants);
    case DeviceValue::TimeZone: return pick(zones);
    default: return pick(clock_times);
    }
}

/// The text or one of our samples, with some of its numbers replaced.
std::string Generator::lines(std::string_view old) {
    constexpr std::string_view digits = "0123456789";
    std::string_view rest = old.empty() || one_in(3) ? pick(pasted_samples()) : old;
    std::string text;
    while (!rest.empty()) {
        const std::size_t start = std::min(rest.find_first_of(digits), rest.size());
        const std::size_t end = std::min(rest.find_first_not_of("0123456789.,", start), rest.size());
        const bool replaced = one_in(8);
        text += rest.substr(0, replaced ? start : end);
        if (replaced) {
            text += range_ == ValueRange::Usual ? std::to_string(below(1'000))
                                                : std::string(pick(large_numerals));
        }
        rest.remove_prefix(end);
    }
    return text;
}

} // namespace vzorce::test
