// Which of a world's files are on the device, and what they say about the player.
#include "core/base/unicode_text.h"
#include "core/calculator/clock_inputs.h"
#include "games/grepolis/account/account.h"
#include "games/grepolis/calculators/calculators.h"
#include "games/grepolis/calculators/world/account_import.h"
#include "games/grepolis/calculators/world/world_dataset.h"

#include <algorithm>

namespace vzorce::grepolis::world_calculator {
namespace {

constexpr auto account_points = attacker_points.optional();

constexpr Output town_count{"world_towns", Prominence::Headline};
constexpr Output player_count{"world_players", Prominence::Headline};
constexpr Output ghost_count{"ghost_towns", Prominence::Headline};
constexpr Output own_towns{"own_towns", Prominence::Hidden};
constexpr Output own_points{"own_points", Prominence::Hidden};

/// Files that agree less are of different days, or one is cut short.
constexpr double fresh_agreement = 0.95;

/// The world's part of the game's address, from "EN 123" or from the whole address.
std::optional<std::string> server_of(std::string_view typed) {
    constexpr std::size_t market_letters = 2;
    constexpr std::size_t max_digits = 4;
    const std::size_t scheme = typed.find("//");
    typed.remove_prefix(scheme != std::string_view::npos ? scheme + 2 : 0);
    std::string server = fold(typed.substr(0, typed.find('.')));
    std::erase(server, ' ');
    const bool is_server = server.size() > market_letters && server.size() <= market_letters + max_digits &&
                           server.find_first_not_of("abcdefghijklmnopqrstuvwxyz") == market_letters &&
                           server.find_first_not_of("0123456789", market_letters) == std::string::npos;
    return is_server ? std::optional(server) : std::nullopt;
}

Text loss_without(WorldFile file) {
    static constexpr std::array texts{"grepolis.world.without.towns"_t, "grepolis.world.without.players"_t,
                                      "grepolis.world.without.islands"_t,
                                      "grepolis.world.without.alliances"_t};
    return texts[static_cast<std::size_t>(file)];
}

Quantity state_of(const WorldTable* table, WorldFile file, const Clock& clock) {
    if (table == nullptr) {
        return Quantity(loss_without(file)).with_tone(Tone::Muted);
    }
    if (table->date <= Instant()) {
        return Message("grepolis.world.rows"_t, {table->size()});
    }
    const ClockTime date{table->date};
    return Message("grepolis.world.rows_of"_t, {table->size(), clock.format_briefly(date, date - 7 * 24h)});
}

/// `world` may be null.
void add_files(const Inputs& in, const World* world, Answer& out) {
    const Clock clock = read_clock(in).value_or(Clock());
    const std::optional<std::string> server = server_of(in[world_name]);
    Table table{.title = "grepolis.world.files"_t,
                .columns = {"grepolis.world.file"_t, "grepolis.world.state"_t}};
    for (const WorldFile file : used_files) {
        table.rows.push_back(
            {{file_name(file), state_of(world != nullptr ? world->table(file) : nullptr, file, clock)}});
        if (server) {
            const std::string packed = file_name(file) + ".gz";
            out.add_action({.label = {"core.verbatim"_t, {packed}},
                            .url = "https://" + *server + ".grepolis.com/data/" + packed});
        }
    }
    out.add(std::move(table));
    if (!server && !trim(in[world_name]).empty()) {
        out.warn("grepolis.world.no_server"_t);
    }
    out.note("grepolis.world.no_speed"_t);
}

Quantity describe(TownState state) {
    static constexpr std::array texts{"grepolis.world.town.same"_t, "grepolis.world.town.changed"_t,
                                      "grepolis.world.town.new"_t,  "grepolis.world.town.no_room"_t,
                                      "grepolis.world.town.lost"_t, "grepolis.world.town.unlisted"_t};
    static constexpr std::array tones{Tone::Muted, Tone::Plain, Tone::Good,
                                      Tone::Bad,   Tone::Bad,   Tone::Muted};
    const auto index = static_cast<std::size_t>(state);
    return Quantity(texts[index]).with_tone(tones[index]);
}

void add_own_towns(const Inputs& in, const World& world, const Player& player, Answer& out) {
    Table table{.title = "grepolis.world.out.own_towns"_t,
                .columns = {"grepolis.in.town"_t, "grepolis.column.points"_t, "grepolis.world.town.state"_t}};
    bool differs = player.points > 0 && in.find(account_points) != player.points;
    for (const auto& [state, town, record] : compare_towns(world, player, in[towns])) {
        differs =
            differs || state == TownState::Changed || state == TownState::New || state == TownState::Lost;
        table.rows.push_back({.cells = {town != nullptr ? Quantity(world.name_of(*town))
                                                        : town::describe(in[towns][*record], *record),
                                        town != nullptr ? town->points : Quantity(), describe(state)}});
    }
    if (static_cast<double>(player.towns) > towns.max) {
        out.warn({"grepolis.world.too_many_towns"_t, {towns.max}});
    }
    if (differs) {
        out.warn("grepolis.world.differs"_t);
        out.add_action(import_player(world, player, in[towns], LostTowns::Remove));
    }
    out.add_action({.label = "grepolis.map.title"_t, .calculator = calculator_id::map});
    out.add_action({.label = "grepolis.world.edit_account"_t, .calculator = calculator_id::account});
    if (!table.rows.empty()) {
        out.add(std::move(table));
    }
}

void answer_from(const SharedDataset& dataset, const Inputs& in, Answer& out) {
    const World& world = as_world(*dataset).world;
    out.set(town_count, world.towns().size());
    out.set(player_count, world.players().size());
    out.set(ghost_count, std::ranges::count(world.towns(), true, &Town::ghost));
    add_files(in, &world, out);
    if (as_world(*dataset).is_example) {
        out.warn("grepolis.world.example"_t);
    }
    for (const WorldFile file : used_files) {
        if (world.agreement(file) < fresh_agreement) {
            out.warn({"grepolis.world.out_of_step"_t, {file_name(file)}});
        }
    }
    if (const Player* player = world.find_player(in[player_name])) {
        out.set(own_towns, player->towns);
        out.set(own_points, player->points);
        if (!as_world(*dataset).is_example) {
            add_own_towns(in, world, *player, out);
        }
    } else if (!trim(in[player_name]).empty() && !world.players().empty() &&
               dataset->suggest(player_name, in[player_name]).empty()) {
        out.warn({"grepolis.world.no_player"_t, {excerpt(in[player_name])}});
    }
}

void answer(const Inputs& in, Answer& out) {
    out.set(town_count, 0);
    if (out.detailed()) {
        add_files(in, nullptr, out);
    }
}

} // namespace

Calculator declaration() {
    return {.id = calculator_id::world,
            .form = Form({{.fields = {world_name, player_name, world_speed, unit_speed, morale_active}}},
                         std::to_array<const Input*>({&account_points, &towns, &clock_input::time_zone})),
            .needs = {part::player(), part::all_towns()},
            .results = {&town_count, &player_count, &ghost_count, &own_towns, &own_points},
            .answer = answer,
            .answer_from = answer_from,
            .max_answers = 1 << 8,
            .dataset_format = world_format()};
}

} // namespace vzorce::grepolis::world_calculator
