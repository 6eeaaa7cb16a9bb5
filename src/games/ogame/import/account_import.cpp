#include "games/ogame/import/account_import.h"

#include "core/base/digits.h"
#include "core/base/json_edit.h"
#include "core/base/unicode_text.h"
#include "core/calculator/values.h"
#include "core/locale/format.h"
#include "games/ogame/account/schema.h"

#include <algorithm>
#include <iterator>

namespace vzorce::ogame {
namespace {

/// A page shows only some of these, and the account keeps the rest.
bool is_merged(const Input& input) {
    return std::ranges::count(std::array{common::research.hash, common::buildings.hash, common::ships.hash,
                                         common::defence.hash},
                              input.hash) > 0;
}

/// Drops each value or entry that its input does not allow.
Inputs read_allowed(const Form& form, Json& values, std::vector<std::string>& rejected) {
    for (;;) {
        ParsedInputs parsed = read_inputs(form, values, default_language);
        const std::size_t rejected_before = rejected.size();
        const Json given = values;
        for (const Error& error : parsed.errors) {
            const Path path = path_of(error.input);
            if (const Json& value = at(given, path); !path.empty() && !value.is_null()) {
                if (value != 0) {
                    rejected.push_back(excerpt(error.input + ": " + write_json(value)));
                }
                put(values, path, nullptr);
            }
        }
        if (rejected.size() == rejected_before && values == given) {
            return std::move(parsed.inputs);
        }
    }
}

void import_values(const Form& form, Json values, ImportedValues& imported,
                   std::vector<std::string>& rejected) {
    const Inputs parsed = read_allowed(form, values, rejected);
    for (const Input* input : form.inputs()) {
        if (!values.contains(input->name)) {
            continue;
        }
        imported.seen.push_back(input);
        if (!is_merged(*input)) {
            imported.after.set_value(*input, parsed.value_of(*input));
            continue;
        }
        const InputOf<Counts> map{*input};
        Counts merged = imported.after[map];
        for (const auto& [key, count] : member(values, input->name).items()) {
            const ItemId item{read_digits(key).value_or(0)};
            merged.set(item, parsed[map][item]);
        }
        imported.after.set(map, std::move(merged));
    }
}

/// The empire's page shows the levels but no queues. Its levels are the outcome of a queue that had ended by
/// then.
void clear_ended_queue(const queue_input::Queue& queue, const InputOf<Amount>& page_time,
                       ImportedValues& imported) {
    Inputs& values = imported.after;
    const auto is_imported = [&](const Input& input) {
        return std::ranges::count(imported.seen, input.hash, &Input::hash) > 0;
    };
    if (!is_imported(page_time) || is_imported(queue.left) || !values.has(queue.seen) ||
        values[page_time] < values[queue.seen] + values[queue.left].count()) {
        return;
    }
    for (const Input* input : std::initializer_list<const Input*>{queue.levels, &queue.left, &queue.seen}) {
        values.set_value(*input, {});
        imported.seen.push_back(input);
    }
}

void clear_ended_queues(ImportedValues& body) {
    for (const queue_input::Queue& queue : queue_input::of_planet) {
        const Inputs& values = body.after;
        if (queue.category == Category::Building &&
            values[import_input::supplies_seen] == values[import_input::facilities_seen]) {
            clear_ended_queue(queue, import_input::supplies_seen, body);
        } else if (queue.category == Category::LifeformBuilding) {
            clear_ended_queue(queue, import_input::lifeform_buildings_seen, body);
        } else if (queue.category == Category::LifeformResearch) {
            clear_ended_queue(queue, import_input::lifeform_research_seen, body);
        }
    }
}

const Form& player_form() {
    static const Form form({}, account_input::player_inputs());
    return form;
}

bool is_at(const Inputs& body, const SeenBody& seen) {
    return body.find(planet_input::coordinates) == seen.place && body[planet_input::moon] == seen.is_moon;
}

bool is_among(const Inputs& body, const std::vector<SeenBody>& seen) {
    return std::ranges::any_of(seen, [&](const SeenBody& each) { return is_at(body, each); });
}

/// Players give many planets one name, so a name counts only if one planet has it.
const Inputs* find_body(const SeenBody& body, const SeenAccount& seen, const std::vector<Inputs>& bodies) {
    if (const auto found =
            std::ranges::find_if(bodies, [&](const Inputs& each) { return is_at(each, body); });
        found != bodies.end()) {
        return &*found;
    }
    const std::string_view name = text_of(member(body.values, planet_input::name.name));
    const auto has_name = [&](const Inputs& each) {
        return each[planet_input::name] == name && each[planet_input::moon] == body.is_moon;
    };
    const auto is_namesake = [&](const SeenBody& each) {
        return text_of(member(each.values, planet_input::name.name)) == name && each.is_moon == body.is_moon;
    };
    if (name.empty() || std::ranges::count_if(bodies, has_name) != 1 ||
        std::ranges::count_if(seen.bodies, is_namesake) != 1) {
        return nullptr;
    }
    const Inputs& named = *std::ranges::find_if(bodies, has_name);
    const bool has_left =
        !named.has(planet_input::coordinates) || (!seen.listed.empty() && !is_among(named, seen.bodies));
    return has_left ? &named : nullptr;
}

const Subject* subject_of(const Inputs& body) {
    return body[planet_input::moon] ? &subject::moon : &subject::planet;
}

Change change_to(const Input& input, const Inputs& values) {
    Change change(input);
    change.value = values.value_of(input);
    return change;
}

std::vector<Change> changes_of(const ImportedValues& values) {
    std::vector<Change> changes;
    changes.reserve(values.seen.size());
    for (const Input* input : values.seen) {
        changes.push_back(change_to(*input, values.after));
    }
    return changes;
}

/// Finds the record of a body in the account.
RecordUpdate record_of(const Inputs& body) {
    const bool by_name = !body.has(planet_input::coordinates) && body.has(planet_input::name);
    return {
        subject_of(body),
        change_to(by_name ? static_cast<const Input&>(planet_input::name) : planet_input::coordinates, body)};
}

} // namespace

AccountImport plan_import(const SeenAccount& seen, const Inputs& account) {
    AccountImport import{.player = {&account, account}, .not_understood = seen.not_used};
    import_values(player_form(), seen.values, import.player, import.not_understood);
    // This queue's time has been counted down to now, so only the levels tell that the page is later than its
    // end.
    const auto is_reached = [&import](const Counts::Entry& queued) {
        return import.player.after[common::research][queued.id] >= queued.value;
    };
    if (account[queue_input::research.left] == 0s &&
        std::ranges::all_of(account[*queue_input::research.levels], is_reached)) {
        clear_ended_queue(queue_input::research, import_input::research_seen, import.player);
    }

    const std::vector<Inputs>& bodies = account[account_input::bodies];
    for (const SeenBody& body : seen.bodies) {
        const Inputs* before = find_body(body, seen, bodies);
        ImportedValues& values = import.bodies.emplace_back(
            ImportedValues{before, before != nullptr ? *before : Inputs(account_input::body_form())});
        values.after.set(planet_input::moon, body.is_moon);
        Json given = body.values;
        given[planet_input::coordinates.name] = format_coordinates(body.place);
        import_values(account_input::body_form(), std::move(given), values, import.not_understood);
        clear_ended_queues(values);
    }
    for (const Inputs& body : bodies) {
        if (!seen.listed.empty() && !is_among(body, seen.listed) &&
            std::ranges::count(import.bodies, &body, &ImportedValues::before) == 0) {
            import.unlisted.push_back(&body);
        }
    }
    return import;
}

bool is_another_account(const SeenAccount& seen, const Inputs& account) {
    const std::vector<Inputs>& bodies = account[account_input::bodies];
    const auto has_place = [](const Inputs& body) { return body.has(planet_input::coordinates); };
    const auto is_listed = [&](const Inputs& body) { return is_among(body, seen.listed); };
    const bool is_known = !seen.player.empty() && seen.player == account[import_input::player_name];
    return differ(seen.server, account[import_input::server]) ||
           differ(seen.player, account[import_input::player_name]) ||
           (!is_known && !seen.listed.empty() && std::ranges::any_of(bodies, has_place) &&
            std::ranges::none_of(bodies, is_listed));
}

void add_import(const AccountImport& import, std::optional<std::size_t> open_body, Action& action) {
    std::ranges::move(changes_of(import.player), std::back_inserter(action.changes));
    const Inputs* selected = nullptr;
    for (const ImportedValues& body : import.bodies) {
        if (!body.after.has(planet_input::coordinates)) { // It lies outside any universe
            continue;
        }
        action.records.push_back(record_of(body.before != nullptr ? *body.before : body.after));
        action.records.back().changes = changes_of(body);
        if (!body.after[planet_input::moon] &&
            (selected == nullptr || (open_body && &body == &import.bodies[*open_body]))) {
            selected = &body.after;
        }
    }
    if (selected != nullptr) { // The last update selects its record
        action.records.push_back(record_of(*selected));
    }
}

void add_removals(const AccountImport& import, Action& action) {
    const Inputs* first = (*import.player.before)[account_input::bodies].data();
    for (auto body = import.unlisted.rbegin(); body != import.unlisted.rend(); ++body) {
        action.removed.push_back({&account_input::bodies, static_cast<std::size_t>(*body - first)});
    }
}

} // namespace vzorce::ogame
