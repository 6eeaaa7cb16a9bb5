#include "support/languages.h"
#include "ui/headless_view.h"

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

void click_on(test::HeadlessView& window, std::string_view id) {
    const auto controls = window.view.controls();
    const auto control = std::ranges::find(controls, id, &std::pair<std::string, ui::Rect>::first);
    REQUIRE(control != controls.end());
    window.click(middle_of(control->second));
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
    test::HeadlessView window({1280, 800});
    window.frames(2);
    click_on(window, "game.grepolis");
    click_on(window, "open.grepolis.morale");
    click_on(window, "in.attacker_points");
    window.type("300k");
    window.press(ImGuiKey_Tab); // Past the way back to the towns' points, and the defender's name
    window.press(ImGuiKey_Tab);
    window.press(ImGuiKey_Tab);
    window.type("30 000");
    window.press(ImGuiKey_Tab);
    window.type("9");
    window.press(ImGuiKey_UpArrow);
    CHECK(window.session.page().find("out.morale_percent")->value ==
          "75%"); // The guide's floor at ten cities
}

TEST_CASE("on a small phone every control is inside the screen, large enough to tap, and has its own id") {
    test::HeadlessView window({360, 640});
    window.host.language = slovak;
    for (const Calculator* calculator : registry().calculators()) {
        window.session.open(*calculator);
        window.session.refresh();
        window.frames(1);
        std::vector<std::string> closed;
        find_closed_folds(window.session.page(), closed);
        for (const std::string& id : closed) {
            window.session.page().find(id)->act(window.session, {});
        }
        window.session.refresh();
        window.host.work(window.session, 6);
        window.frames(1);

        std::set<std::string> ids;
        for (const auto& control : window.view.controls()) {
            const ui::Rect rect = control.second;
            INFO(std::string(calculator->id.name), " ", control.first);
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

    test::HeadlessView window(sizes[0]);
    window.frames(2);
    std::set<std::string> pages;
    for (int move = 0; move < 900; ++move) {
        const auto choice = random() % 40;
        if (choice < 20) {
            window.click(middle_of(one_of(window.view.controls()).second));
        } else if (choice < 29) {
            window.type(one_of(texts));
        } else if (choice < 34) {
            window.press(one_of(keys));
        } else if (choice < 37) {
            ImGui::GetIO().AddMouseWheelEvent(0, static_cast<float>(random() % 9) - 6);
        } else if (choice < 38) {
            ImGui::GetIO().DisplaySize = one_of(sizes);
        } else {
            window.session.open(*one_of(registry().calculators()));
            window.session.refresh();
        }
        window.host.work(window.session, 1);
        window.frames(1);
        pages.insert(window.session.page().as<app::Identity>().address);
    }
    CHECK(pages.size() > 20);
    CHECK(app::Store(window.storage).problem() == app::Store::Problem::None);
}
