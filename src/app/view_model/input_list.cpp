#include "app/view_model/input_list.h"

#include "core/base/unicode_text.h"
#include "core/calculator/labels.h"
#include "core/locale/format.h"

namespace vzorce::app {
namespace {

constexpr int typed_places = 9;

class InputListBuilder {
public:
    InputListBuilder(const Calculator& calculator, Language language)
        : calculator_(&calculator), language_(language) {}

    void add_form(const Inputs& inputs, const std::string& prefix) {
        const auto& declared = inputs.form().inputs();
        for (std::size_t slot = 0; slot < declared.size(); ++slot) {
            if (prefix.empty()) {
                from_account_ = calculator_->is_bound(declared[slot]->name);
            }
            add_value(*declared[slot], inputs.at(slot), prefix + std::string(declared[slot]->name));
        }
    }

    std::vector<ListedInput> take() { return std::move(listed_); }

private:
    template <typename T>
    void add_map(const Input& input, const ItemMap<T>& map, const std::string& path) {
        for (const auto& [id, value] : map) {
            add_value(input, value, path + '.' + input.items().find(id)->key);
        }
    }

    void add_value(const Input& input, const Value& value, const std::string& path) {
        if (const auto* counts = std::get_if<Counts>(&value)) {
            add_map(input, *counts, path);
        } else if (const auto* percents = std::get_if<Percents>(&value)) {
            add_map(input, *percents, path);
        } else if (const auto* records = std::get_if<std::vector<Inputs>>(&value)) {
            for (std::size_t i = 0; i < records->size(); ++i) {
                add_form((*records)[i], path + '.' + std::to_string(i) + '.');
            }
        } else if (!std::holds_alternative<std::monostate>(value)) {
            listed_.push_back(
                {path, format_input_value(*calculator_, input, value, language_), from_account_});
        }
    }

    const Calculator* calculator_;
    Language language_;
    bool from_account_ = false;
    std::vector<ListedInput> listed_;
};

void append_entry(std::string& list, const std::string& entry) {
    list.append(list.empty() || entry.empty() ? "" : entry_separator).append(entry);
}

bool is_outside_folds(const Form& form, const Input& input) {
    return std::ranges::any_of(form.sections(), [&](const Section& section) {
        return !section.collapsed && std::ranges::count(section.fields, &input, &Field::input) > 0;
    });
}

/// The account gives a map whole, such as all research, also where the page is about a few of its items.
Value shown_part(Value value, const Field* field) {
    if (const auto* counts = std::get_if<Counts>(&value);
        counts != nullptr && field != nullptr && field->only_shown_items) {
        Counts shown;
        for (const ItemId id : field->shown_items) {
            shown.set(id, (*counts)[id]);
        }
        return shown;
    }
    return value;
}

struct InputDescriber {
    const Calculator* calculator;
    Language language;

    [[nodiscard]] std::string label(const Input& input) const {
        return translate(label_of(*calculator, input), language);
    }

    template <typename T>
    [[nodiscard]] std::string entries(const Input& input, const ItemMap<T>& map) const {
        std::string list;
        for (const auto& [id, amount] : map) {
            if (amount != 0) {
                append_entry(list, translate(input.items().find(id)->name, language) + ' ' +
                                       format_input_value(*calculator, input, amount, language));
            }
        }
        return list;
    }

    /// Returns an empty string if there is nothing to say.
    [[nodiscard]] std::string value(const Input& input, const Value& given, bool even_if_neutral) const {
        if (const auto* counts = std::get_if<Counts>(&given)) {
            return entries(input, *counts);
        }
        if (const auto* percents = std::get_if<Percents>(&given)) {
            return entries(input, *percents);
        }
        const std::string shown = input.kind == Kind::Lines
                                      ? std::string()
                                      : format_input_value(*calculator, input, given, language);
        return even_if_neutral || shown != format_default_value(*calculator, input, language) ? shown : "";
    }

    /// A count is clear from the item's name alone, and a flag that is set from its label.
    [[nodiscard]] std::string entry(const Input& input, const Value& given, const std::string& shown) const {
        if (input.kind == Kind::Counts) {
            return shown;
        }
        return input.kind == Kind::Flag && std::get<bool>(given) ? label(input) : label(input) + ": " + shown;
    }

    [[nodiscard]] std::string record(const Inputs& values) const {
        std::string list;
        for (const Input* input : values.form().inputs()) {
            const std::string shown = value(*input, values.value_of(*input), false);
            if (!shown.empty() && input != name_input(values.form())) {
                append_entry(list, entry(*input, values.value_of(*input), shown));
            }
        }
        return list;
    }
};

} // namespace

std::vector<Fact> describe_inputs(const Calculator& calculator, const Inputs& inputs, Language language) {
    const InputDescriber describer{&calculator, language};
    std::vector<Fact> facts;
    for (const Input* input : inputs.form().inputs()) {
        const Value& value = inputs.value_of(*input);
        const auto* records = std::get_if<std::vector<Inputs>>(&value);
        if (records == nullptr) {
            facts.push_back({describer.label(*input),
                             describer.value(*input, shown_part(value, inputs.form().find_field(input->name)),
                                             is_outside_folds(inputs.form(), *input))});
            continue;
        }
        for (std::size_t index = 0; index < records->size(); ++index) {
            const std::string path = std::string(input->name) + '.' + std::to_string(index);
            facts.push_back(
                {describe_path(calculator, inputs, path, language), describer.record((*records)[index])});
        }
    }
    std::erase_if(facts, [](const Fact& fact) { return fact.value.empty(); });
    return facts;
}

std::vector<ListedInput> list_inputs(const Calculator& calculator, const Inputs& inputs, Language language) {
    InputListBuilder builder(calculator, language);
    builder.add_form(inputs, {});
    return builder.take();
}

std::string format_input_value(const Calculator& calculator, const Input& input, const Value& value,
                               Language language) {
    const auto number = [&](const Quantity& quantity) {
        return format_value(quantity.in(input.unit), language, typed_places);
    };
    if (const auto* whole = std::get_if<Amount>(&value)) {
        if (input.kind == Kind::Choice) {
            return translate(label_of(calculator, input, input.options[static_cast<std::size_t>(*whole)]),
                             language);
        }
        return input.kind == Kind::Item
                   ? translate(input.items().find(static_cast<ItemId>(*whole))->name, language)
                   : number(*whole);
    }
    if (const auto* decimal = std::get_if<double>(&value)) {
        return number(*decimal);
    }
    if (const auto* flag = std::get_if<bool>(&value)) {
        return format_value(*flag, language);
    }
    if (const auto* place = std::get_if<Coordinates>(&value)) {
        return format_coordinates(*place);
    }
    if (const auto* text = std::get_if<std::string>(&value)) {
        // The hash suffix distinguishes long texts that have the same start.
        constexpr std::uint64_t hash_range = 10'000;
        std::string start = excerpt(*text);
        std::ranges::replace(start, '\n', ' ');
        return start == *text ? start : start + " #" + std::to_string(hash_name(*text) % hash_range);
    }
    std::string joined;
    if (const auto* list = std::get_if<std::vector<double>>(&value)) {
        for (const double each : *list) {
            joined += (joined.empty() ? "" : "; ") + number(each);
        }
    }
    return joined;
}

std::string format_default_value(const Calculator& calculator, const Input& input, Language language) {
    const auto shown = [&](const Value& value) {
        return format_input_value(calculator, input, value, language);
    };
    if (input.presence != Presence::Defaulted) {
        return {};
    }
    switch (input.kind) {
    case Kind::Flag: return shown(input.default_value != 0);
    case Kind::Choice: return shown(static_cast<Amount>(input.default_value));
    case Kind::Whole:
    case Kind::Decimal:
    case Kind::Decimals: return shown(input.default_value);
    default: return {};
    }
}

} // namespace vzorce::app
