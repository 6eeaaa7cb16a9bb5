#include "core/calculator/labels.h"

#include "core/base/unicode_text.h"
#include "core/locale/catalogue.h"
#include "core/locale/format.h"
#include "core/locale/number_parsing.h"

#include <algorithm>

namespace vzorce {
namespace {

/// Returns the calculator's own text, or else its game's.
Text find_label(const Calculator& calculator, const std::string& ending) {
    const Text own = find_text(std::string(calculator.id.name) + ending);
    return own.empty() ? find_text(std::string(calculator.game()) + ending) : own;
}

/// A name that several records share gets the record's number too.
std::string distinct_name(const std::vector<Inputs>& records, const Inputs& record, Amount number) {
    const std::string name = record_name(record);
    const bool shared = !name.empty() && std::ranges::count(records, name, record_name) > 1;
    return shared ? excerpt(name) + " (" + std::to_string(number) + ')' : excerpt(name);
}

/// Returns an empty string if the parts name no input of the form.
std::string describe_parts(const Calculator& calculator, const Inputs& inputs,
                           std::span<const std::string_view> parts, Language language) {
    const Form& form = inputs.form();
    const auto slot = form.slot_of(hash_name(parts.front()));
    if (!slot) {
        return {};
    }
    const Input& input = *form.inputs()[*slot];
    std::string label = translate(label_of(calculator, input), language);
    if (parts.size() == 1) {
        return label;
    }
    if (input.items != nullptr) {
        const auto id = input.items().read(parts[1], language);
        const std::string name = id ? translate(input.items().find(*id)->name, language) : excerpt(parts[1]);
        // A count is clear from the item's name alone, but a bonus also needs the input's label.
        return input.kind == Kind::Counts ? name : label + ": " + name;
    }
    const Amount number = read_whole(parts[1]).value_or(0) + 1;
    if (input.kind != Kind::Records) {
        return number == 1 ? label : label + ' ' + format_whole(number, language);
    }
    const auto* records = std::get_if<std::vector<Inputs>>(&inputs.at(*slot));
    const bool exists = records != nullptr && number >= 1 && number <= std::ssize(*records);
    const Inputs blank(input.record());
    const Inputs& record = exists ? (*records)[static_cast<std::size_t>(number - 1)] : blank;
    label = exists ? distinct_name(*records, record, number) : "";
    if (label.empty()) {
        label = translate(numbered_label(calculator, input,
                                         exists ? std::span(*records) : std::span<const Inputs>(),
                                         static_cast<std::size_t>(number - 1)),
                          language);
    }
    return parts.size() == 2 ? label
                             : label + ": " + describe_parts(calculator, record, parts.subspan(2), language);
}

} // namespace

Text title_of_game(std::string_view id) {
    return find_text(std::string(id) + ".title");
}

Text description_of_game(std::string_view id) {
    return find_text(std::string(id) + ".about");
}

Text title_of(const Game& game) {
    return title_of_game(game.id);
}

Text title_of(const Calculator& calculator) {
    return find_text(std::string(calculator.id.name) + ".title");
}

Text description_of(const Calculator& calculator) {
    return find_text(std::string(calculator.id.name) + ".about");
}

Text help_for(std::string_view page) {
    return find_text(std::string("help.").append(page));
}

Text keywords_of(const Calculator& calculator) {
    return find_text(std::string(calculator.id.name) + ".keywords");
}

Text label_of(const Calculator& calculator, const Input& input, std::string_view suffix) {
    const std::string ending = ".in." + std::string(input.name);
    return find_label(calculator, suffix.empty() ? ending : ending + '.' + std::string(suffix));
}

Text label_of(const Calculator& calculator, const Output& output) {
    return find_label(calculator, ".out." + std::string(output.name));
}

const Input* name_input(const Form& form) {
    const auto input = std::ranges::find(form.inputs(), Kind::Line, &Input::kind);
    return input != form.inputs().end() ? *input : nullptr;
}

std::string record_name(const Inputs& record) {
    const Input* input = name_input(record.form());
    return input != nullptr ? record[InputOf<std::string>{*input}] : std::string();
}

Message numbered_label(const Calculator& calculator, const Input& list, std::span<const Inputs> records,
                       std::size_t index) {
    const Field* field = calculator.form.find_field(list.name);
    const RecordKind* kind = field != nullptr ? field->second_kind : nullptr;
    if (kind == nullptr || index >= records.size()) {
        return {label_of(calculator, list, "one"), {index + 1}};
    }
    const auto is_second_kind = [kind](const Inputs& record) { return record[*kind->flag]; };
    const bool is_second = is_second_kind(records[index]);
    return {is_second ? kind->numbered : label_of(calculator, list, "one"),
            {std::ranges::count(records.first(index + 1), is_second, is_second_kind)}};
}

std::string describe_path(const Calculator& calculator, const Inputs& inputs, std::string_view path,
                          Language language) {
    const std::string words = describe_parts(calculator, inputs, split(path, '.'), language);
    return words.empty() ? excerpt(path) : words;
}

std::string describe_path(const Calculator& calculator, const Form& form, std::string_view path,
                          Language language) {
    return describe_path(calculator, Inputs(form), path, language);
}

} // namespace vzorce
