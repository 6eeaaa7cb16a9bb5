#include "app/parts.h"

#include "app/state/json_edit.h"
#include "app/state/store.h"
#include "core/calculator/link.h"
#include "core/locale/catalogue.h"

#include <algorithm>
#include <optional>
#include <string>

namespace vzorce::app {
namespace {

std::optional<std::string_view> game_of(std::string_view calculator, const Registry& registry) {
    const auto game = std::ranges::find(registry.game_ids, calculator.substr(0, calculator.find('.')));
    return game != registry.game_ids.end() ? std::optional(*game) : std::nullopt;
}

} // namespace

Parts first_parts(const Registry& registry, Host& host, std::string_view link) {
    const Json state = read_state(host.storage().load().value_or("")).value_or(Json());
    const Json linked = read_link(link).value_or(Json());
    const std::string_view last_game =
        game_of(text_of(at(state, {"last", "calculator"})), registry).value_or(registry.game_ids.front());
    return {{game_of(text_of(member(linked, "calculator")), registry).value_or(last_game)},
            wanted_language(state, host)};
}

bool is_calculator(std::string_view id, const Registry& registry) {
    // The titles of all calculators come with the page's own texts.
    return game_of(id, registry) && std::ranges::count(id, '.') == 1 &&
           !find_text(std::string(id) + ".title").empty();
}

std::vector<std::string_view> games_needed_for(std::string_view calculator, const Registry& registry) {
    return is_calculator(calculator, registry) ? std::vector{*game_of(calculator, registry)}
                                               : all_games(registry);
}

std::vector<std::string_view> all_games(const Registry& registry) {
    return {registry.game_ids.begin(), registry.game_ids.end()};
}

Language wanted_language(const Json& state, Host& host) {
    const auto chosen = find_language(text_of(at(state, {"settings", "language"})));
    return chosen ? *chosen : host.system_language();
}

} // namespace vzorce::app
