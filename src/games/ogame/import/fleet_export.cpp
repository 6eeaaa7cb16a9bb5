#include "games/ogame/import/fleet_export.h"

#include "core/base/digits.h"
#include "core/base/json.h"
#include "core/base/limits.h"
#include "core/base/rational.h"
#include "core/base/unicode_text.h"
#include "core/calculator/values.h"
#include "games/ogame/account/account_inputs.h"
#include "games/ogame/data/ids.h"
#include "games/ogame/data/units.h"
#include "games/ogame/rules/fleet/distance.h"

#include <algorithm>
#include <array>

namespace vzorce::ogame {
namespace {

constexpr auto place_input = input::coordinates("coords", Place{max_galaxies, max_systems, deep_space});
constexpr auto class_input = input::whole("class", 0, 3);
constexpr auto fraction_input = input::decimal("bonus", 0, 100);

struct UnitBonus {
    std::string_view key;
    Percents LifeformBonuses::* percents;
    bool in_flight;
};

constexpr std::array unit_bonuses{
    UnitBonus{"weapon", &LifeformBonuses::weapon, false},
    UnitBonus{"shield", &LifeformBonuses::shield, false},
    UnitBonus{"armor", &LifeformBonuses::hull, false},
    UnitBonus{"cargo", &LifeformBonuses::cargo, true},
    UnitBonus{"speed", &LifeformBonuses::speed, true},
    UnitBonus{"fuel", &LifeformBonuses::fuel, true},
};

/// Converts to lower case and removes all spaces. An export contains none, but a forum may add some.
std::string normalise(std::string_view text) {
    std::string normalised = fold(text);
    std::erase(normalised, ' ');
    return normalised;
}

/// Reads on after a bad value, because only the whole text shows whether it is an export at all. `finish`
/// returns the first error.
class ExportReader {
public:
    void read_identity(const Json& json) {
        if (const auto place = read<Coordinates>(place_input, member(json, "coords"), "coords")) {
            found_.place = coordinates_cast<Place>(*place);
        }
        if (const auto id = read<Amount>(class_input, member(json, "characterclassid"), "characterClassId")) {
            found_.player_class = static_cast<PlayerClass>(*id);
        }
        if (const auto id = read<Amount>(class_input, member(json, "allianceclassid"), "allianceClassId")) {
            found_.alliance_class = static_cast<AllianceClass>(*id);
        }
    }

    /// Takes the ids of these categories from a map of levels, counts, or objects with an amount.
    void read_items(const Json& map, const std::string& prefix, std::initializer_list<Category> categories) {
        for (auto entry = map.begin(); map.is_object() && entry != map.end(); ++entry) {
            const std::string& key = entry.key();
            const ItemId item{read_digits(key).value_or(0)};
            if (all_items().find(item) == nullptr) {
                found_.not_used.push_back(excerpt(prefix + key));
            } else if (std::ranges::find(categories, category_of(item)) != categories.end()) {
                read_item(item, entry.value(), prefix + key);
            }
        }
    }

    void read_bonuses(const Json& bonuses) {
        for (auto entry = bonuses.begin(); bonuses.is_object() && entry != bonuses.end(); ++entry) {
            if (entry.key() == "characterclassbooster") {
                const auto own =
                    std::to_string(static_cast<int>(found_.player_class.value_or(PlayerClass::None)));
                lifeform_.player_class =
                    read_percent(member(entry.value(), own), "characterClassBooster." + own);
            } else if (std::ranges::any_of(entry.value(), [](const Json& bonus) { return bonus != 0; })) {
                found_.not_used.push_back(excerpt("bonuses." + entry.key()));
            }
        }
    }

    Result<FleetExport> finish(bool older) {
        if (!any_item_) {
            return fail("ogame.paste.foreign_data"_t);
        }
        if (first_error_) {
            return fail(*first_error_);
        }
        found_.older = older;
        found_.lifeform = older ? std::nullopt : std::optional(lifeform_);
        return std::move(found_);
    }

private:
    template <typename T>
    std::optional<T> read(const Input& input, const Json& json, const std::string& path) {
        if (json.is_null()) {
            return std::nullopt;
        }
        const auto value = read_single(input, json, default_language);
        if (!value && !first_error_) {
            first_error_ = {"ogame.paste.bad_value"_t, {path, value.error().message}};
        }
        return value ? std::optional(std::get<T>(*value)) : std::nullopt;
    }

    double read_percent(const Json& fraction, const std::string& path) {
        return to_double(exact(read<double>(fraction_input, fraction, path).value_or(0)) * 100);
    }

    Counts& counts_for(ItemId unit) {
        if (category_of(unit) == Category::Ship) {
            return can_fly(unit) ? found_.flying_ships : found_.stationary_ships;
        }
        return is_missile(unit) ? found_.missiles : found_.defence;
    }

    void read_item(ItemId item, const Json& json, const std::string& path) {
        any_item_ = true;
        if (!is_unit(item)) {
            found_.listed_research.push_back(item);
            found_.research.set(item, read<Amount>(common::research, json, path).value_or(0));
            return;
        }
        const Json& amount = json.is_object() ? member(json, "amount") : json;
        counts_for(item).set(item, read<Amount>(common::ships, amount, path).value_or(0));
        for (const auto& [key, percents, in_flight] : unit_bonuses) {
            if (!in_flight || can_fly(item)) {
                (lifeform_.*percents)
                    .set(item, read_percent(member(json, key), path + '.' + std::string(key)));
            }
        }
    }

    FleetExport found_;
    LifeformBonuses lifeform_;
    bool any_item_ = false;
    std::optional<Message> first_error_;
};

} // namespace

Result<FleetExport> read_api2(std::string_view text) {
    const auto json = parse_json(normalise(text));
    if (!json) {
        return fail("ogame.paste.damaged_json"_t);
    }
    ExportReader reader;
    reader.read_identity(*json);
    reader.read_items(member(*json, "researches"), "researches.", {Category::Research});
    // The ships list the defence too, but always with an amount of 0.
    reader.read_items(member(*json, "ships"), "ships.", {Category::Ship});
    reader.read_items(member(*json, "defenses"), "defenses.", {Category::Defence});
    reader.read_items(member(*json, "missiles"), "missiles.", {Category::Defence});
    reader.read_bonuses(member(*json, "bonuses"));
    return reader.finish(false);
}

Result<FleetExport> read_older_export(std::string_view text) {
    const std::string normalised = normalise(text);
    Json identity = Json::object();
    Json items = Json::object();
    for (const std::string_view pair : split(normalised, '|')) {
        const std::string_view key = pair.substr(0, pair.find(';'));
        if (items.size() >= limits::entries) {
            return fail({"core.error.entries"_t, {limits::entries}});
        }
        if (!pair.empty()) {
            const bool named = key == "coords" || key == "characterclassid" || key == "allianceclassid";
            (named ? identity : items)[key] = pair.substr(std::min(key.size() + 1, pair.size()));
        }
    }
    ExportReader reader;
    reader.read_identity(identity);
    reader.read_items(items, "", {Category::Research, Category::Ship, Category::Defence});
    return reader.finish(true);
}

} // namespace vzorce::ogame
