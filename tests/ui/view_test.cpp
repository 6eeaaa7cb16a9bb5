#include "support/languages.h"
#include "ui/stage.h"

#include <doctest/doctest.h>

#include <array>
#include <random>
#include <set>

using namespace vzorce;
using namespace vzorce::test;

namespace {

ImVec2 middle_of(ui::Rect rect) {
    return {rect.x + rect.width / 2, rect.y + rect.height / 2};
}

void click_on(test::Stage& stage, std::string_view id) {
    const auto controls = stage.view.controls();
    const auto control = std::ranges::find(controls, id, &std::pair<std::string, ui::Rect>::first);
    REQUIRE(control != controls.end());
    stage.click(middle_of(control->second));
}

void find_closed_folds(const app::Node& node, std::vector<std::string>& closed) {
    if (node.role == app::Role::Fold && !node.on) {
        closed.push_back(node.id);
    }
    for (const app::Node& child : node.children) {
        find_closed_folds(child, closed);
    }
}

} // namespace

TEST_CASE("clicks and keys reach the calculator") {
    test::Stage stage({1280, 800});
    stage.frames(2);
    click_on(stage, "game.grepolis");
    click_on(stage, "in.attacker_points");
    stage.type("300k");
    stage.press(ImGuiKey_Tab);
    stage.type("30 000");
    stage.press(ImGuiKey_Tab);
    stage.type("9");
    stage.press(ImGuiKey_UpArrow);
    CHECK(stage.session.page().find("out.morale_percent")->value == "75%"); // The guide's floor at ten cities
}

TEST_CASE("on a small phone every control is inside the screen, large enough to tap, and has its own id") {
    test::Stage stage({360, 640});
    stage.host.language = slovak;
    for (const Calculator* calculator : registry().calculators()) {
        stage.session.open(*calculator);
        stage.session.refresh();
        stage.frames(1);
        std::vector<std::string> closed;
        find_closed_folds(stage.session.page(), closed);
        for (const std::string& id : closed) {
            stage.session.page().find(id)->act({});
        }
        stage.session.refresh();
        stage.host.work(stage.session, 6);
        stage.frames(1);

        std::set<std::string> ids;
        for (const auto& control : stage.view.controls()) {
            const ui::Rect rect = control.second;
            INFO(std::string(calculator->id), " ", control.first);
            CHECK(ids.insert(control.first).second);
            CHECK((rect.x >= 0 && rect.right() <= 360));
            CHECK(std::min(rect.width, rect.height) >= 43.99F);
        }
    }
}

TEST_CASE("random clicks and keys trip no assertion, and leave a state that can be read back") {
    constexpr std::array texts{"1",    "0",     "12",    "-3",     "1,5M", "3:22:1",
                               "9e15", "ž%s##", "1d 2h", "999999", " ",    "😀"};
    constexpr std::array keys{ImGuiKey_Tab,       ImGuiKey_Enter, ImGuiKey_Escape,    ImGuiKey_UpArrow,
                              ImGuiKey_DownArrow, ImGuiKey_Space, ImGuiKey_Backspace, ImGuiKey_PageDown};
    constexpr std::array<ImVec2, 4> sizes{{{1400, 900}, {800, 600}, {360, 640}, {120, 90}}};
    std::mt19937 random(2026); // NOLINT(*-random-generator-seed): the same walk each time
    const auto one_of = [&](const auto& all) { return all[random() % all.size()]; };

    test::Stage stage(sizes[0]);
    stage.frames(2);
    std::set<std::string> pages;
    for (int move = 0; move < 900; ++move) {
        const auto choice = random() % 40;
        if (choice < 20) {
            stage.click(middle_of(one_of(stage.view.controls()).second));
        } else if (choice < 29) {
            stage.type(one_of(texts));
        } else if (choice < 34) {
            stage.press(one_of(keys));
        } else if (choice < 37) {
            ImGui::GetIO().AddMouseWheelEvent(0, static_cast<float>(random() % 9) - 6);
        } else if (choice < 38) {
            ImGui::GetIO().DisplaySize = one_of(sizes);
        } else {
            stage.session.open(*one_of(registry().calculators()));
            stage.session.refresh();
        }
        stage.host.work(stage.session, 1);
        stage.frames(1);
        pages.insert(stage.session.page().value);
    }
    CHECK(pages.size() > 20);
    CHECK(app::read_state(stage.storage.text).has_value());
}
