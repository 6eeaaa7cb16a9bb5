// The tree as the browser gets it.
#include "app/tab.h"
#include "app/view_model/html.h"

namespace vzorce::test::tree_test {
namespace {

/// As web/mirror.js does.
Json completed(Json node, const Json& last) {
    for (std::size_t index = 0; index < member(node, "children").size(); ++index) {
        Json& child = node["children"][index];
        const Json& before = at(last, {"children", std::to_string(index)});
        child = child == 0 ? before : completed(child, before);
    }
    return node;
}

TEST_CASE("the changes that are written turn the last tree into the new one, and a key makes few") {
    MemoryStorage storage;
    Tab tab(storage, "ogame.empire");
    app::TreeWriter writer;
    Json tree = parse_trusted(writer.write(tab.session.page()));
    const auto share_written = [&] {
        const std::string changes = writer.write(tab.session.page());
        tree = completed(parse_trusted(changes), tree);
        Json whole = parse_trusted(app::write_tree(tab.session.page()));
        whole.erase("kinds");
        CHECK(tree == whole);
        return static_cast<double>(changes.size()) / static_cast<double>(write_json(whole).size());
    };
    tab.type("in.planets.0.buildings.1", "27");
    CHECK(share_written() < 0.1);
    tab.type("in.planets.0.name", "\"Ľ\\\n");
    share_written();
    for (const char* id : {"in.planets.6.remove", "add.in.planets", "sheet.tabs.4", "open.ogame"}) {
        tab.press(id);
        share_written();
    }
}

} // namespace
} // namespace vzorce::test::tree_test
