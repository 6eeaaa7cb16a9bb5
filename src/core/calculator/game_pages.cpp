#include "core/calculator/game_pages.h"

#include <algorithm>
#include <limits>

namespace vzorce {

const MenuEntry* GamePages::entry_with(CalculatorId calculator) const {
    const auto found = std::ranges::find_if(menu, [calculator](const MenuEntry& entry) {
        return std::ranges::count(entry.tabs, calculator) > 0;
    });
    return found != menu.end() ? &*found : nullptr;
}

const Symbol* GamePages::symbol_named(std::string_view name) const {
    const auto found = std::ranges::find(symbols, name, &Symbol::name);
    return found != symbols.end() ? &*found : nullptr;
}

const Symbol* GamePages::symbol_for(Text text) const {
    const std::string_view name = text.key.substr(text.key.rfind('.') + 1);
    const Symbol* symbol = symbol_named(name);
    if (symbol != nullptr || name.find('_') == std::string_view::npos) {
        return symbol;
    }
    symbol = symbol_named(name.substr(name.rfind('_') + 1));
    return symbol != nullptr && symbol->colour != 0 ? symbol : nullptr;
}

double number_in(const Answer& answer, std::string_view result) {
    constexpr double none = std::numeric_limits<double>::quiet_NaN();
    const ResultValue* found = answer.find(result);
    return found != nullptr ? found->value.number().value_or(none) : none;
}

} // namespace vzorce
