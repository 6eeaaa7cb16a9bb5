#include "core/locale/format.h"
#include "games/grepolis/calculators/world/world_dataset.h"
#include "games/grepolis/reader/reader.h"
#include "support/generated_world.h"

#include <doctest/doctest.h>

#include <regex>

namespace vzorce::grepolis::world_files_test {
namespace {

using test::GeneratedWorld;

constexpr std::string_view two_towns = "12,7,N%C3%A1xos+%2B%2C1,507,512,11,9000\n3,,Ruins,500,500,4,175\n";

WorldTable table_of(std::string_view file) {
    const std::string bytes = reader::convert(file).value();
    std::string_view rest = bytes;
    return take_table(rest).value();
}

std::string complaint_about(std::string_view file) {
    return translate(reader::convert(file).error().message, default_language);
}

Result<DatasetUpdate> add(std::vector<DroppedFile> files, const Dataset* kept = nullptr) {
    reader::install();
    return test::add_files(*world_format(), kept, std::move(files));
}

TEST_CASE("each file is known by its rows alone") {
    const WorldTable towns = table_of(two_towns);
    CHECK(towns.file == WorldFile::Towns);
    CHECK(towns.numbers == std::vector{3, 0, 500, 500, 4, 175, 12, 7, 507, 512, 11, 9000});
    CHECK(towns.names == "\nRuins\nNáxos +,1\n");

    CHECK(table_of("7,Ann,40,15000000,1,1105\n8,123,,0,2,0\n").numbers ==
          std::vector{7, 40, 15'000'000, 1105, 8, 0, 0, 0});
    CHECK(table_of("40,Guard,3000000000,900,50,1\n41,Gone,0,0,0,2\n").numbers == std::vector{40, 50, 41, 0});
    CHECK(table_of("1,500,501,37,0,iron,wood\n").numbers == std::vector{500, 501, 37});
    CHECK(table_of("216,1409536329,7451104,532,16,12,1831\n").file == WorldFile::Unused);
    CHECK(table_of("1,7451104,20\n").file == WorldFile::Unused);

    for (const char* other :
         {"<html><h1>404</h1></html>", "Ann; 84 200; 9\n", R"({"vzorce": 2})", "1,Ann,,5,500,1\n"}) {
        CHECK(reader::convert(other).value().empty());
    }
}

TEST_CASE("a file reads the same when it is packed, or saved again by an editor or a spreadsheet") {
    const std::string text(two_towns);
    const auto replaced = [&text](const char* pattern, const char* by) {
        return std::regex_replace(text, std::regex(pattern), by);
    };
    for (const std::string& variant :
         {test::gzipped(text), "\ufeff" + text, replaced("\n", "\r\n"), replaced("\n", "\r"),
          replaced("\n", ",,\n\n"), replaced(",", ";"), replaced(",", "\t"), replaced(",", ", "),
          replaced("(.+)\n", "\"$1\"\n"), replaced("%C3%A1", "á"), test::gzipped(test::gzipped(text))}) {
        CHECK(reader::convert(variant).value() == reader::convert(text).value());
    }
}

TEST_CASE("a damaged file is refused with its cause") {
    const std::string text(two_towns);
    for (const char* line :
         {"4,7,Cut,50", "4,7,#NAME?,500,500,1,175", "8.49E+08,7,A,500,500,1,175", "4,7,A,500,1000,1,175",
          "4,7,A,500,500,1,9,000", "id,player,name,x,y,slot,points"}) {
        CHECK(complaint_about(text + line).starts_with("Line 3 is not"));
    }
    CHECK(complaint_about(text + text).starts_with("Line 4 repeats"));

    std::string packed = test::gzipped(text);
    CHECK(complaint_about(packed.substr(0, packed.size() - 1)).starts_with("It is damaged"));
    packed[packed.size() - 6] ^= 1; // In its checksum
    CHECK(complaint_about(packed).starts_with("It is damaged"));
}

TEST_CASE("a file that ends within a line, or is older than the one kept, is taken with a remark") {
    const std::string text(two_towns);
    const auto kept = add({{"towns", text, Instant(2000s)}});
    CHECK(kept->remarks.empty());
    CHECK(add({{"cut", text.substr(0, text.size() - 2)}})->remarks.at(0).text ==
          "grepolis.world.unfinished"_t);
    CHECK(add({{"old", text, Instant(1000s)}}, kept->dataset.get())->remarks.at(0).text ==
          "grepolis.world.older"_t);
}

TEST_CASE("a file that holds another game's facts is refused") {
    CHECK_FALSE(add({{"facts", R"({"kind":"page"})"}}).has_value());
}

TEST_CASE("a name stays one line of valid text") {
    CHECK(table_of("3,,a%0Ab%FF%00c,500,500,4,175").names == "\na b\ufffd c\n");
}

TEST_CASE("files join into the same world in any order, and after it has been saved") {
    const GeneratedWorld generated(1, 400);
    const std::vector<DroppedFile> files = generated.files();
    const SharedDataset at_once = add(files)->dataset;
    SharedDataset in_turn;
    for (const std::size_t index : {3, 2, 0, 1}) {
        in_turn = add({files[index]}, in_turn.get()).value().dataset;
    }
    CHECK(in_turn->save() == at_once->save());

    const SharedDataset opened = world_format()->open(at_once->save()).value();
    const World& world = as_world(*opened).world;
    REQUIRE(world.towns().size() == generated.towns.size());
    for (const GeneratedWorld::Town& expected : generated.towns) {
        const Town& town = *world.find_town(expected.id);
        CHECK(std::tuple(town.x, town.y, town.island_type, town.slot, town.points, town.ghost) ==
              std::tuple(expected.x, expected.y, expected.island_type, expected.slot, expected.points,
                         expected.player < 0));
        if (expected.player >= 0) {
            CHECK(world.name_of(*town.owner) ==
                  "Hráč " + std::to_string(generated.players[expected.player].id));
        }
    }
    CHECK(world.find_alliance("SPOLOK, 2") == 2);
    CHECK_FALSE(world_format()->open(at_once->save().substr(0, 5000)).has_value());
}

TEST_CASE("a file of another world is refused, and all four together replace the world") {
    const SharedDataset kept = add(GeneratedWorld(1, 3000).files())->dataset;
    const std::vector<DroppedFile> others = GeneratedWorld(2, 12'000).files();
    for (const DroppedFile& other : others) {
        CHECK(add({other}, kept.get()).error().message.text == "grepolis.world.error.other_world"_t);
    }
    CHECK(as_world(*add(others, kept.get())->dataset).world.towns().size() == 12'000);
}

TEST_CASE("of two copies of a file the newer is taken, and the other is named") {
    const DroppedFile newer{"new", std::string(two_towns), Instant(2s)};
    const DroppedFile older{"old", "3,,Ruins,500,500,4,175\n", Instant(1s)};
    for (const auto& files : {std::vector{newer, older}, std::vector{older, newer}}) {
        const DatasetUpdate update = add(files).value();
        CHECK(as_world(*update.dataset).world.towns().size() == 2);
        CHECK(translate(update.remarks.at(0), default_language).starts_with("“old” was left out"));
    }
}

TEST_CASE("names complete whatever their case and accents, whole ones first") {
    const WorldTable table =
        table_of("1,,Nova+Sparta,1,1,1,900\n2,,Spartak,1,1,2,200\n3,,Sp%C3%A1rta,1,1,3,175\n"
                 "4,,Spartakus,1,1,4,300\n5,,Athens,1,1,5,999\n6,,sparta,1,1,6,180\n");
    const NameIndex names(table);
    const auto points = [&table](std::size_t row) { return table.row(row).back(); };
    CHECK(names.complete(" SPARTA", 9, points) == std::vector<std::size_t>{5, 2, 3, 1, 0});
    CHECK(names.complete("a", 2, points) == std::vector<std::size_t>{4, 0});
    CHECK(names.find("Spárta") == 2);
    CHECK(names.find("sparta") == 5);
    CHECK_FALSE(names.find("Spart").has_value());
}

} // namespace
} // namespace vzorce::grepolis::world_files_test
