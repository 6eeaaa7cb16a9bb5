#include "app/parts.h"

#include "app/state/import.h"
#include "core/base/json_edit.h"
#include "core/base/unicode_text.h"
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

/// The page's game, which must exist, and the late part that has it, if any does.
std::vector<std::string_view> modules_of(std::string_view page, const Registry& registry) {
    std::vector modules{game_of(page, registry).value()};
    for (const LatePart& part : registry.late_parts) {
        if (std::ranges::count(split(part.calculators, ' '), page) > 0) {
            modules.push_back(part.name);
        }
    }
    return modules;
}

} // namespace

Parts first_parts(const Registry& registry, Host& host, std::string_view link) {
    Store store(host.storage());
    migrate(host.storage(), store);
    const Json linked = read_link(link).value_or(Json());
    const std::string_view wanted = read_own_address(link).value_or(text_of(member(linked, "calculator")));
    const std::string_view last = text_of(member(store.get(key::last), "calculator"));
    const std::string_view page = game_of(wanted, registry) ? wanted : last;
    return {game_of(page, registry) ? modules_of(page, registry) : std::vector{registry.game_ids.front()},
            wanted_language(store.get(key::settings), host)};
}

std::string own_address(std::string_view name) {
    return std::string("#/").append(name);
}

std::optional<std::string_view> read_own_address(std::string_view link) {
    link = trim(link);
    link.remove_prefix(std::min(link.find('#'), link.size()));
    return link.starts_with("#/") ? std::optional(link.substr(2)) : std::nullopt;
}

bool is_calculator(std::string_view id, const Registry& registry) {
    // The titles of all calculators come with the page's own texts.
    return game_of(id, registry) && std::ranges::count(id, '.') == 1 &&
           !find_text(std::string(id) + ".title").empty();
}

bool is_page(std::string_view name, const Registry& registry) {
    return game_of(name, registry) == name || is_calculator(name, registry);
}

std::vector<Text> calculator_titles(std::string_view game) {
    std::vector<Text> titles = all_texts();
    std::erase_if(titles, [game](Text text) {
        const std::string_view key = text.key;
        return !key.ends_with(".title") || key.substr(0, key.find('.')) != game ||
               std::ranges::count(key, '.') != 2;
    });
    return titles;
}

std::vector<std::string_view> games_needed_for(std::string_view page, const Registry& registry) {
    if (page.empty()) {
        return {};
    }
    return is_page(page, registry) ? modules_of(page, registry) : all_games(registry);
}

Parts parts_for(const Calculator& calculator, Language language) {
    Parts parts{{}, language};
    if (calculator.paste_box != nullptr && calculator.paste_box->keeps_facts()) {
        parts.converters.push_back(calculator.paste_box->converter);
    }
    return parts;
}

std::vector<std::string_view> all_games(const Registry& registry) {
    std::vector all(registry.game_ids.begin(), registry.game_ids.end());
    std::ranges::transform(registry.late_parts, std::back_inserter(all), &LatePart::name);
    return all;
}

Parts parts_for_overview(const Game& game, const Registry& registry, Language language) {
    Parts parts{{}, language};
    for (const Tile& tile : game.pages->overview) {
        std::ranges::copy(modules_of(tile.calculator.name, registry), std::back_inserter(parts.games));
    }
    return parts;
}

Language wanted_language(const Json& settings, Host& host) {
    const auto chosen = find_language(text_of(member(settings, "language")));
    return chosen ? *chosen : host.system_language();
}

} // namespace vzorce::app
