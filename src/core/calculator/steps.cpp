#include "core/calculator/steps.h"

#include "core/locale/catalogue.h"
#include "core/locale/format.h"

namespace vzorce {

void Steps::add(Text formula, Unit unit, const Quantity& value,
                std::initializer_list<Quantity> arguments) const {
    steps_->push_back({{formula, arguments}, unit == Unit::Plain ? value : value.in(unit)});
}

StepText describe(const Step& step, Language language) {
    constexpr std::string_view equals = " = ";
    StepText text;
    text.title = translate(step.formula, language, step_places);
    text.value = format_value(step.value, language, step_places);
    const Text formula = step.formula.text;
    if (pattern_of(formula, language_with(formula, language)).find(equals) != std::string_view::npos) {
        const std::string named = translate_with_names(step.formula, language);
        const std::size_t title_end = text.title.find(equals);
        text.formula = named.substr(named.find(equals) + equals.size());
        text.numbers = text.title.substr(title_end + equals.size());
        text.title.resize(title_end);
        if (text.numbers == text.formula || text.numbers == text.value) {
            text.numbers.clear();
        }
    }
    if (const Text note = find_text(std::string(formula.key) + ".note"); !note.empty()) {
        text.note = translate({note, step.formula.arguments}, language, step_places);
    }
    return text;
}

} // namespace vzorce
