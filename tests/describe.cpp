// Prints what is derived from the calculators' declarations, for ./run reference and for tests in JavaScript.
#include "games/registry.h"
#include "support/audit.h"
#include "support/declarations.h"
#include "support/generator.h"

#include <CLI/CLI.hpp>

#include <iostream>

namespace vzorce::test {
namespace {

/// Each calculator's example, and then usual and extreme scenarios in turn.
void print_scenarios(int count, std::uint64_t seed, bool large_battles) {
    for (const Game* game : registry().games) {
        for (const Calculator& calculator : game->calculators) {
            std::cout << write_json(example_of(*game, calculator)) << '\n';
            for (int number = 0; number < count; ++number) {
                const ValueRange value_range = number % 2 == 0 ? ValueRange::Usual : ValueRange::Extreme;
                Generator generator(Random(seed, hash_name(calculator.id.name) + number).bits(), value_range);
                const Json scenario = generator.scenario(*game, calculator);
                const bool quick = is_search(calculator)
                                       ? value_range == ValueRange::Usual
                                       : has_short_slices(read_scenario(scenario, registry()).value());
                if (quick || large_battles) {
                    std::cout << write_json(scenario) << '\n';
                }
            }
        }
    }
}

} // namespace
} // namespace vzorce::test

int main(int argc, char** argv) {
    using namespace vzorce::test;
    CLI::App program("Prints what is derived from the calculators' declarations.");
    program.require_subcommand(1);
    program.add_subcommand("reference", "docs/calculators.md")->callback([] {
        std::cout << write_reference(vzorce::registry());
    });
    program.add_subcommand("names", "Every name, with its kind and default")->callback([] {
        std::cout << write_names(vzorce::registry());
    });

    int count = 0;
    std::uint64_t seed = 0;
    bool large_battles = false;
    CLI::App* scenarios = program.add_subcommand("scenarios", "Generated scenarios, one to a line");
    scenarios->add_option("count", count, "For each calculator")->required();
    scenarios->add_option("--seed", seed);
    scenarios->add_flag("--large-battles", large_battles, "Keep those that may take minutes");
    scenarios->callback([&] { print_scenarios(count, seed, large_battles); });
    CLI11_PARSE(program, argc, argv);
}
