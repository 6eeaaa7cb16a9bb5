// A world's files, and the bytes that the device keeps of them: as far as the map.
#include "core/calculator/scenario.h"
#include "fuzz/fuzzing.h"
#include "games/registry.h"
#include "support/audit.h"
#include "support/generated_world.h"
#include "support/generator.h"

namespace vzorce {
namespace {

void use_world(const SharedDataset& dataset) {
    for (const char* id : {"grepolis.world", "grepolis.map"}) {
        const Calculator& calculator = *registry().find(id);
        Json example = test::example_of(*registry().find_game("grepolis"), calculator);
        example["inputs"]["player"] = "Ann";
        const Scenario scenario = read_scenario(example, registry()).value();
        require_none(test::audit(registry(), scenario, calculate(calculator, scenario.inputs, dataset)));
        for (const char* field : {"to_town", "player", "alliance"}) {
            for (const Suggestion& suggestion : dataset->suggest(input::line(field), "a")) {
                suggestion.choose(scenario.inputs);
            }
        }
    }
}

} // namespace

/// A line with only `=` parts the files of one drop.
void fuzz(std::string_view text) {
    static const DatasetFormat& format = *registry().find("grepolis.world")->dataset_format;
    if (const auto opened = format.open(text)) {
        use_world(*opened);
    }
    constexpr std::string_view between = "\n=\n";
    std::vector<DroppedFile> files;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find(between, start), text.size());
        files.push_back({"file", std::string(text.substr(start, end - start))});
        start = end + between.size();
    }
    const Result<DatasetUpdate> update = test::add_files(format, nullptr, files);
    if (update && update->dataset) {
        const std::string saved = update->dataset->save();
        const auto opened = format.open(saved);
        require(opened && (*opened)->save() == saved, "a saved world opens the same");
        use_world(update->dataset);
    }
}

} // namespace vzorce
