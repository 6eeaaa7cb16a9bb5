#include "games/grepolis/calculators/world/world_dataset.h"

#include "games/grepolis/calculators/world/suggestions.h"
#include "games/grepolis/world/example_world.h"

namespace vzorce::grepolis {
namespace {

/// Files of one world agree far better than this even weeks apart, and those of two worlds far less.
constexpr double least_agreement = 0.5;

Result<std::shared_ptr<const WorldDataset>> join_tables(WorldTables tables) {
    std::optional<World> world = World::join(std::move(tables));
    if (!world) {
        return fail("grepolis.world.error.kept"_t);
    }
    return std::make_shared<const WorldDataset>(std::move(*world));
}

Result<void> check_one_world(const World& world) {
    for (const WorldFile file : used_files) {
        if (world.agreement(file) < least_agreement) {
            const WorldFile other = file == WorldFile::Alliances ? WorldFile::Players : WorldFile::Towns;
            return fail({"grepolis.world.error.other_world"_t, {file_name(file), file_name(other)}});
        }
    }
    return {};
}

Result<DatasetUpdate> add_files(const Dataset* kept, std::span<const DroppedFile> files) {
    WorldTables tables = kept != nullptr ? as_world(*kept).world.tables() : WorldTables();
    std::array<const DroppedFile*, used_files.size()> taken{};
    DatasetUpdate update;
    for (const DroppedFile& file : files) {
        std::string_view bytes = file.content;
        std::optional<WorldTable> table = take_table(bytes);
        if (!table) { // Another game's facts pass through any converter unchanged
            return fail("app.dataset.unknown_file"_t);
        }
        if (table->file == WorldFile::Unused) {
            update.remarks.push_back({"grepolis.world.not_needed"_t, {file.name}});
            continue;
        }
        const auto slot = static_cast<std::size_t>(table->file);
        const DroppedFile* rival = taken[slot];
        const bool is_newest = rival == nullptr || file.date > rival->date;
        if (rival != nullptr) {
            update.remarks.push_back({"grepolis.world.twice"_t,
                                      {(is_newest ? *rival : file).name, (is_newest ? file : *rival).name}});
        }
        if (bytes == unfinished_mark) {
            update.remarks.push_back({"grepolis.world.unfinished"_t, {file.name}});
        }
        if (rival == nullptr && tables[slot] && file.date < tables[slot]->date) {
            update.remarks.push_back({"grepolis.world.older"_t, {file.name}});
        }
        if (is_newest) {
            taken[slot] = &file;
            table->date = file.date;
            tables[slot] = std::make_shared<const WorldTable>(std::move(*table));
        }
    }
    if (taken == decltype(taken){}) {
        return update;
    }
    return join_tables(std::move(tables)).and_then([&](const std::shared_ptr<const WorldDataset>& joined) {
        update.dataset = joined;
        return check_one_world(joined->world).map([&] { return update; });
    });
}

Result<SharedDataset> open_saved(std::string_view saved) {
    WorldTables tables;
    while (!saved.empty()) {
        std::optional<WorldTable> table = take_table(saved);
        if (!table || table->file == WorldFile::Unused) {
            return fail("grepolis.world.error.kept"_t);
        }
        auto& slot = tables[static_cast<std::size_t>(table->file)];
        slot = std::make_shared<const WorldTable>(std::move(*table));
    }
    return join_tables(std::move(tables));
}

SharedDataset example_dataset() {
    static const SharedDataset dataset = std::make_shared<const WorldDataset>(example_world(), true);
    return dataset;
}

} // namespace

std::vector<Suggestion> WorldDataset::suggest(const Input& field, std::string_view typed) const {
    return suggest_names(world, field, typed);
}

std::string WorldDataset::save() const {
    std::string bytes;
    for (const auto& table : world.tables()) {
        if (table) {
            append_table(bytes, *table);
        }
    }
    return bytes;
}

const DatasetFormat* world_format() {
    static constexpr DatasetFormat format{reader_name, add_files, open_saved, example_dataset};
    return &format;
}

std::string file_name(WorldFile file) {
    return std::string(published_name(file)) + ".txt";
}

} // namespace vzorce::grepolis
