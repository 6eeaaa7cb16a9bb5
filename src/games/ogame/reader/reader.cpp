#include "games/ogame/reader/reader.h"

#include "core/base/unicode_text.h"
#include "core/calculator/paste_box.h"
#include "games/ogame/import/reader_name.h"
#include "games/ogame/reader/facts.h"
#include "games/ogame/reader/item_names.h"
#include "games/ogame/reader/readers.h"

namespace vzorce::ogame::reader {
namespace {

std::string as_lines(const Json& entries) {
    std::string lines;
    for (const Json& entry : entries) {
        lines += write_json(entry) + '\n';
    }
    return lines;
}

Json as_page(const Json& facts) {
    Json page{{"kind", "page"}};
    page.update(facts);
    return page;
}

/// A copy of an opened message can begin inside its outermost element.
std::vector<Element> messages_in(const Element& page) {
    std::vector<Element> messages = page.find_all(".msg");
    const std::vector<Element> opened = page.find_all(".detail_msg");
    messages.insert(messages.end(), opened.begin(), opened.end());
    if (opened.empty() && page.find(".detail_msg_head")) {
        messages.push_back(page);
    }
    return messages;
}

Result<std::string> convert_page(const Element& page) {
    Json facts = read_frame(page);
    if (facts.contains("coords")) {
        read_contents(page, facts);
    }
    read_empire_view(page, facts);

    Json entries = facts.is_null() ? Json::array() : Json::array({as_page(facts)});
    for (const Element& message : messages_in(page)) {
        if (Json report = read_espionage_report(message); !report.is_null()) {
            entries.push_back(std::move(report));
        }
    }
    if (Json combat = read_combat_report(page); !combat.is_null()) {
        entries.push_back(std::move(combat));
    }
    if (Json scan = read_phalanx_scan(page); !scan.is_null()) {
        entries.push_back(std::move(scan));
    }
    if (!entries.empty()) {
        return as_lines(entries);
    }
    if (page.find(".combat_participant")) {
        return fail("ogame.paste.combat_copy"_t);
    }
    if (page.find("[data-technology]")) {
        return fail("ogame.paste.part_of_page"_t);
    }
    return with_english_names(page.text()); // A forum's page may quote a report
}

bool mentions(std::string_view text, std::string_view word) {
    return text.find(word) != std::string_view::npos;
}

/// An export that was posted in a chat has a code fence or a remark round it.
std::string_view without_wrapping(std::string_view text) {
    const std::size_t start = text.find('{');
    const std::size_t end = text.rfind('}');
    const bool is_export = mentions(text, R"("researches")") || mentions(text, R"("v2-export")");
    return is_export && start < end && end != std::string_view::npos ? text.substr(start, end + 1 - start)
                                                                     : text;
}

} // namespace

Result<std::string> convert(std::string_view pasted) {
    const std::string_view text = trim(pasted);
    // A browser puts a sentence above the XML that it shows.
    if (const std::size_t start = text.find("<serverData"); start != std::string_view::npos) {
        const Json facts = read_server_data(text.substr(start));
        return facts.is_null() ? Result<std::string>(fail("ogame.paste.damaged_xml"_t))
                               : write_json(as_page(facts));
    }
    if (is_markup(text)) {
        return Html::parse(text).and_then([](const Html& html) { return convert_page(html.root()); });
    }
    if (const std::string_view json = without_wrapping(text);
        json.starts_with('{') && (mentions(json, R"("planets")") || mentions(json, R"("v2-export")")) &&
        !mentions(json, R"("vzorce")")) {
        const Json exported =
            parse_without(json, {"combatReports", "expeditions", "debrisFieldReports", "lifeformDiscoveries",
                                 "universeHistory", "speciesBonuses"});
        const Json accounts = read_account_export(exported);
        if (accounts.is_null()) {
            return fail(exported.is_null() ? "ogame.paste.damaged_json"_t : "ogame.paste.foreign_data"_t);
        }
        return as_lines(accounts);
    }
    return with_english_names(pasted);
}

void install() {
    install_converter(reader_name, convert);
}

} // namespace vzorce::ogame::reader
