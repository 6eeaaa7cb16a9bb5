#include "games/grepolis/calculators/commands.h"

#include "core/base/digits.h"
#include "core/base/unicode_text.h"
#include "games/grepolis/calculators/timing_inputs.h"
#include "games/grepolis/rules/transport.h"

#include <algorithm>
#include <map>

namespace vzorce::grepolis {
namespace {

namespace command_input {
constexpr auto support = input::flag("support");
constexpr auto delay = input::duration("delay_seconds", 0s, 7 * 24h).optional();
constexpr auto travel = input::duration("travel_seconds", 1s, 10'000'000s).optional();
} // namespace command_input

/// Finds a town by its name or its forum code, or else by its number in the list. The error names no input.
Result<std::size_t> find_town(const std::vector<Inputs>& records, const std::string& name) {
    const std::string wanted = fold(name);
    const auto is_called_so = [&](const Inputs& record) {
        return !wanted.empty() && (fold(record[town::name]) == wanted || town::forum_code(record) == wanted);
    };
    if (const auto found = std::ranges::find_if(records, is_called_so); found != records.end()) {
        const auto index = static_cast<std::size_t>(found - records.begin());
        if (std::any_of(found + 1, records.end(), is_called_so)) {
            return fail({"grepolis.error.same_name"_t, {excerpt(name), index + 1}});
        }
        return index;
    }
    if (const int number = read_digits(wanted.substr(wanted.starts_with('#') ? 1 : 0)).value_or(0);
        number >= 1 && number <= std::ssize(records)) {
        return static_cast<std::size_t>(number - 1);
    }
    std::vector<std::string_view> names;
    for (const Inputs& record : records) {
        if (!record[town::name].empty()) {
            names.emplace_back(record[town::name]);
        }
    }
    if (names.empty() || name.empty()) {
        return fail("grepolis.error.no_town"_t);
    }
    return fail({"grepolis.error.unknown_town"_t, {excerpt(name), excerpt(nearest(name, names))}});
}

void derive_commands(const AccountView& view, Inputs& derived) {
    const std::vector<Inputs>& records = view.account[towns];
    const std::vector<std::string> references = town::references(records);
    std::vector<Inputs> commands;
    for (std::size_t index = 0; index < records.size() && std::ssize(commands) < max_commands; ++index) {
        const Inputs& record = records[index];
        if (!record[town::units].empty() && town::place.is_given(record)) {
            commands.emplace_back(command_form()).set(command_origin, references[index]);
        }
    }
    if (!commands.empty()) {
        derived.set(command_list, std::move(commands));
    }
}

/// Works out the travel time of a command whose town is `towns[origin]`.
Result<void> time_command(const Inputs& in, const Inputs& record, std::size_t origin, Command& command,
                          Answer& out) {
    const auto from = town::place.read(*command.origin);
    const auto to = to_place.read(in);
    if (!from || !to) {
        return fail(from ? to.error() : in_record(towns, origin, from.error()));
    }
    if (auto same = check_island_type(town::place, *command.origin, in); !same) {
        return same;
    }
    const Route route = route_between(*from, *to, out.steps());
    Counts army = command.army;
    if (has_ships(army) || route.destination == Destination::OtherIsland) {
        army = with_missing_transports(army, (*command.origin)[bunks]);
    }
    if (const Amount added = transport_count(army) - transport_count(command.army); added > 0) {
        out.warn({"grepolis.operation.missing_transports"_t, {command.name, added}});
    }
    SpeedModifiers modifiers = read_speed_modifiers(in, *command.origin, record);
    modifiers.sirens = army[id::siren];
    command.slowest = slowest_unit(army, modifiers);
    command.travel = travel_time(*command.slowest, route.distance->pixels, modifiers, out.steps());
    command.estimated = route.distance->estimated;
    return {};
}

Result<Command> read_command(const Inputs& in, std::size_t index, Answer& out) {
    const Inputs& record = in[command_list][index];
    const auto refuse = [index](const Input& input, Message message) {
        return fail(in_record(command_list, index, {std::string(input.name), std::move(message)}));
    };
    const std::string& name = record[command_origin];
    Command command{
        .name = name.empty() ? Quantity(Message("grepolis.in.commands.one"_t, {index + 1})) : Quantity(name),
        .army = record[attackers],
        .delay = record.find(command_input::delay).value_or(static_cast<Amount>(index) * in[arrival_gap]),
        .support = record[command_input::support]};
    const auto origin = find_town(in[towns], name);
    if (origin) {
        command.origin = &in[towns][*origin];
        command.name = town::describe(*command.origin, *origin);
    }
    out.steps().heading("grepolis.operation.from"_t, command.name);
    if (record.has(command_input::travel)) {
        command.travel = out.steps().record("grepolis.in.travel_seconds"_t, record[command_input::travel]);
        return command;
    }
    if (!origin) {
        return refuse(command_origin, origin.error().message);
    }
    if (command.army.empty()) {
        command.army = (*command.origin)[town::units];
    }
    if (command.army.empty()) {
        return refuse(attackers, "grepolis.error.no_army"_t);
    }
    return time_command(in, record, *origin, command, out).map([&] { return command; });
}

/// Warns of each unit of which a town's commands together take more than it has.
void check_units(const std::vector<Command>& commands, Answer& out) {
    std::map<const Inputs*, Counts> sent;
    for (const Command& command : commands) {
        if (command.origin == nullptr || (*command.origin)[town::units].empty()) {
            continue;
        }
        const Counts& owned = (*command.origin)[town::units];
        Counts& sum = sent[command.origin];
        for (const auto& [unit, count] : command.army) {
            if (sum[unit] <= owned[unit] && sum[unit] + count > owned[unit]) {
                out.warn({"grepolis.operation.too_few_units"_t, {command.name, name_of(unit), owned[unit]}});
            }
            sum.add(unit, count);
        }
    }
}

} // namespace

const Form& command_form() {
    static const Form form(
        {{.fields = {command_origin, attackers, command_input::support}},
         {.title = "grepolis.section.command_timing"_t,
          .fields = {command_input::delay, command_input::travel, movement_boost, atalanta_level},
          .collapsed = true}});
    return form;
}

const AccountPart* commands_of_towns() {
    static const AccountPart part{.derive = derive_commands};
    return &part;
}

Result<std::vector<Command>> read_commands(const Inputs& in, Answer& out) {
    if (in[command_list].empty()) {
        return fail("grepolis.error.no_commands"_t, std::string(command_list.name));
    }
    std::vector<Command> commands;
    while (commands.size() < in[command_list].size()) {
        auto command = read_command(in, commands.size(), out);
        if (!command) {
            return fail(command.error());
        }
        commands.push_back(std::move(*command));
    }
    check_units(commands, out);
    return commands;
}

} // namespace vzorce::grepolis
