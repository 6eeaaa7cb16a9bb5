// Pasted text, through both games' readers and the calculators that show what they read.
#include "games/ogame/import/paste.h"

#include "core/base/json.h"
#include "fuzz/fuzzing.h"
#include "games/grepolis/import/target_list.h"
#include "games/ogame/import/paste_json.h"
#include "games/registry.h"
#include "support/audit.h"
#include "support/generator.h"

namespace vzorce {
namespace {

std::string listed(const std::vector<grepolis::Target>& targets) {
    std::string text;
    for (const auto& target : targets) {
        text += "Player\t" + std::to_string(target.points) +
                (target.cities ? '\t' + std::to_string(*target.cities) : "") + '\n';
    }
    return text;
}

void try_target_list(std::string_view text) {
    using grepolis::LoneDigits;
    for (const LoneDigits lone_digits : {LoneDigits::Ask, LoneDigits::Points, LoneDigits::Name}) {
        const auto list = grepolis::read_target_list(text, lone_digits);
        require(std::cmp_less_equal(list.targets.size() + list.unread.size(),
                                    1 + std::ranges::count(text, '\n') + std::ranges::count(text, '\r')),
                "a line gives one target at most");
        for (const auto& target : list.targets) {
            require(target.points >= 0 && fits(target.points) && target.cities.value_or(0) >= 0,
                    "points and cities are in range");
        }
        const std::string plain = listed(list.targets);
        require(listed(grepolis::read_target_list(plain).targets) == plain, "a target list reads back");
    }
}

void try_reports(std::string_view text) {
    const ogame::ParsedPaste paste = ogame::read_paste(text);
    for (const ogame::Report* report : ogame::entries_of<ogame::Report>(paste)) {
        const auto [metal, crystal, deuterium] = report->stock();
        require(std::min({metal, crystal, deuterium}) >= 0, "no stock is negative");
        require(report->loot_share_percent() >= 0 && report->loot_share_percent() <= 100, "loot is a share");
    }
    require(ogame::write_entries(paste.entries).size() == paste.entries.size(), "every entry is written");
}

/// The examples of the calculators that take pasted text, each with the slot of that text.
std::vector<std::pair<Scenario, std::size_t>> paste_boxes() {
    std::vector<std::pair<Scenario, std::size_t>> boxes;
    for (const Calculator* calculator : registry().calculators()) {
        const auto& inputs = calculator->form.inputs();
        if (const auto box = std::ranges::find(inputs, Kind::Lines, &Input::kind); box != inputs.end()) {
            const Json example = test::example_of(*registry().find_game(calculator->game()), *calculator);
            boxes.emplace_back(read_scenario(example, registry()).value(), box - inputs.begin());
        }
    }
    return boxes;
}

} // namespace

void fuzz(std::string_view text) {
    static auto boxes = paste_boxes();
    try_reports(text);
    try_target_list(text);
    auto& [scenario, slot] = boxes[text.size() % boxes.size()];
    scenario.inputs.at(slot) = std::string(text);
    require_none(test::audit(registry(), scenario, calculate(*scenario.calculator, scenario.inputs)));
}

} // namespace vzorce
