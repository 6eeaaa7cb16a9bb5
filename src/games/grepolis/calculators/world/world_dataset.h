// A world as the dataset of the game.
#pragma once

#include "core/calculator/dataset.h"
#include "games/grepolis/world/world.h"

namespace vzorce::grepolis {

class WorldDataset final : public Dataset {
public:
    explicit WorldDataset(World joined, bool example = false)
        : world(std::move(joined)), is_example(example) {}

    [[nodiscard]] std::vector<Suggestion> suggest(const Input& field, std::string_view typed) const override;
    [[nodiscard]] std::string save() const override;

    World world;
    bool is_example;
};

/// The game has no other kind of dataset.
inline const WorldDataset& as_world(const Dataset& dataset) {
    return static_cast<const WorldDataset&>(dataset); // NOLINT(*-static-cast-downcast)
}

const DatasetFormat* world_format();

/// As the page names it: towns.txt.
std::string file_name(WorldFile file);

} // namespace vzorce::grepolis
