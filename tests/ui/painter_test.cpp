#include "ui/headless_view.h"

#include <doctest/doctest.h>

using namespace vzorce;

TEST_CASE("a line breaks at a space, else at a no-break space, and leaves no level alone") {
    const test::Context context;
    const ui::Painter painter;
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = {400, 300};
    ImGui::NewFrame();
    const auto wrapped = [&](std::string_view text, std::string_view room) {
        std::string joined;
        for (const std::string_view line : painter.wrap(text, {14}, painter.width_of(room, {14}))) {
            joined.append(line).append("|");
        }
        return joined;
    };
    CHECK(wrapped("Metal Mine level", "Metal Mine") == "Metal Mine|level|");
    CHECK(wrapped("Metal Mine 15", "Metal Mine") == "Metal|Mine 15|");
    CHECK(wrapped("Shipyard 15", "Shipyard") == "Shipyard|15|");
    CHECK(wrapped("(+1h\u00a020min)", "(+1h\u00a020min") == "(+1h|\u00a020min)|");
    CHECK(wrapped("built in 2h 30m", "built in 2h 3") == "built in|2h 30m|");
    CHECK(wrapped("2h 30m", "2h 3") == "2h|30m|");
    CHECK(wrapped("0000", "00") == "00|00|");
    ImGui::EndFrame();
}
