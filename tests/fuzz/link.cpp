// Fuzzes links. Any link that parses must survive a round trip, and its page must open.
#include "core/calculator/link.h"

#include "app/pages/page.h"
#include "fuzz/mutation.h"
#include "fuzz/page_check.h"

namespace vzorce {

std::string mutate(std::string_view text, test::Generator& generator) {
    Json scenario = read_link(text).value_or(Json());
    mutate_scenario(scenario, generator);
    return write_link(scenario);
}

void fuzz(std::string_view text) {
    const auto scenario = read_link(text);
    if (!scenario) {
        return;
    }
    const std::string link = write_link(*scenario);
    const auto again = read_link(link);
    require(again && write_link(*again) == link, "a link reads back");
    require(parse_json(write_json(*scenario)).has_value(), "a link's scenario is within the limits on JSON");

    if (registry().find(text_of(member(*scenario, "calculator"))) != nullptr) {
        test::MemoryStorage storage;
        test::FakeHost host(storage);
        app::Session session(registry(), host, app::build_page);
        session.open_link(text);
        build_and_check_page(session, host);
        require(storage.texts.empty(), "a visit saves nothing");
    }
}

} // namespace vzorce
