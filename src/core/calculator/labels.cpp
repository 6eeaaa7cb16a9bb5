#include "core/calculator/labels.h"

#include "core/base/unicode_text.h"
#include "core/locale/catalogue.h"
#include "core/locale/format.h"
#include "core/locale/number_parsing.h"

namespace vzorce {
namespace {

/// Returns the calculator's own text, or else its game's.
Text find_label(const Calculator& calculator, const std::string& ending) {
    const Text own = find_text(std::string(calculator.id.name) + ending);
    return own.empty() ? find_text(std::string(calculator.game()) + ending) : own;
}

/// Returns an empty string if the parts name no input of the form.
std::string describe_parts(const Calculator& calculator, const Form& form,
                           std::span<const std::string_view> parts, Language language) {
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
    label = translate({label_of(calculator, input, "one"), {number}}, language);
    return parts.size() == 2
               ? label
               : label + ": " + describe_parts(calculator, input.record(), parts.subspan(2), language);
}

} // namespace

Text title_of_game(std::string_view id) {
    return find_text(std::string(id) + ".title");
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

std::string describe_path(const Calculator& calculator, std::string_view path, Language language) {
    return describe_path(calculator, calculator.form, path, language);
}

std::string describe_path(const Calculator& calculator, const Form& form, std::string_view path,
                          Language language) {
    const std::string words = describe_parts(calculator, form, split(path, '.'), language);
    return words.empty() ? excerpt(path) : words;
}

} // namespace vzorce
