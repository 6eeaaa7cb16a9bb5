// Copies the open scenario: as a link, or as a text with the question, the answer and the link.
#include "app/pages/controls.h"
#include "app/pages/page.h"
#include "core/calculator/labels.h"
#include "core/calculator/link.h"
#include "core/calculator/scenario.h"
#include "core/locale/format.h"

namespace vzorce::app {
namespace {

/// Returns an empty string unless the page is on the web. A file's address would give away the player's
/// folders, and nobody else could open it.
std::string site_of(const Session& state) {
    const std::string base = state.host().base_url();
    return base.starts_with("https://") || base.starts_with("http://") ? base : std::string();
}

bool is_on_this_device(std::string_view site) {
    site.remove_prefix(site.find("//") + 2);
    const std::string_view host = site.substr(0, site.find_first_of(":/"));
    return host == "localhost" || host == "127.0.0.1" || site.starts_with("[::1]");
}

/// Says what keeps others from opening a link with a click, if anything does.
std::optional<Message> site_caveat(std::string_view site) {
    if (site.empty()) {
        return Message("app.toast.no_site"_t);
    }
    return is_on_this_device(site) ? std::optional(Message("app.toast.local_site"_t)) : std::nullopt;
}

void copy_with_caveats(Session& session, std::string_view copied, const Message& usual,
                       const std::vector<std::optional<Message>>& caveats) {
    std::string words;
    for (const auto& caveat : caveats) {
        words += caveat ? ' ' + session.translate(*caveat) : "";
    }
    session.copy(copied, words.empty()
                             ? usual
                             : Message("core.verbatim"_t, {session.translate("app.toast.copied"_t) + words}));
}

const Answer* fresh_answer(const Session& state) {
    const CachedAnswer& current = state.answers().current();
    return current.answer && !current.stale ? &*current.answer : nullptr;
}

void add_result_facts(const Session& state, const Answer& answer, Summary& summary) {
    for (const Output* output : state.calculator().results) {
        const ResultValue* result = answer.find(output->name);
        if (result != nullptr && !result->structure && !result->value.runs_down &&
            output->prominence != Prominence::Hidden) {
            summary.results.push_back({state.translate(label_of(state.calculator(), *output)),
                                       format_value(result->value, state.language()),
                                       result->remark ? state.translate(*result->remark) : std::string(),
                                       result->prominence == Prominence::Headline});
        }
    }
}

/// Adds the first table, and also the second if both are short, as a battle has one for each side.
void add_first_tables(const Answer& answer, Summary& summary) {
    std::size_t tables = 0;
    std::size_t rows = 0;
    for (const Figure& figure : answer.figures()) {
        if (const auto* table = std::get_if<Table>(&figure)) {
            rows += table->rows.size();
            ++tables;
            if (tables == 1 || (tables == 2 && rows <= max_copied_rows)) {
                summary.tables.push_back(*table);
            }
        }
    }
}

Summary summarise(const Session& state) {
    const Calculator& calculator = state.calculator();
    // The link's inputs are those that the answer follows from.
    const Json scenario = state.portable_scenario();
    Inputs inputs = read_inputs(calculator.form, member(scenario, "inputs"), language_of(scenario)).inputs;
    for (const Input* input : calculator.form.inputs()) {
        if (from_device(*input, member(state.scenario(), "inputs"))) {
            inputs.set_value(*input, {}); // The results state their own dates and zone
        }
    }
    Summary summary{.title = state.translate(title_of(calculator)),
                    .solution = solve_facts(state),
                    .inputs = describe_inputs(calculator, inputs, state.language()),
                    .site = site_of(state),
                    .fragment = write_short_link(scenario)};
    if (state.answers().stopped()) {
        summary.warnings.emplace_back("app.copy.stopped"_t);
    } else if (state.answers().progress()) {
        summary.warnings.emplace_back("app.copy.unfinished"_t);
    }
    if (const auto& solve = state.answers().solve(); solve.finished() && !solve.job->exhaustive()) {
        summary.warnings.emplace_back("app.solve.sampled"_t);
    }
    for (const auto& table : {comparison_table(state), short_sweep_table(state)}) {
        if (table) {
            summary.tables.push_back(*table);
        }
    }
    if (const Answer* answer = fresh_answer(state)) {
        add_result_facts(state, *answer, summary);
        summary.warnings.insert(summary.warnings.end(), answer->warnings().begin(), answer->warnings().end());
        add_first_tables(*answer, summary);
    }
    return summary;
}

void copy_summary(Session& session, const Markup& markup) {
    const Summary summary = summarise(session);
    const WrittenSummary written = write_summary(summary, markup, session.language());
    copy_with_caveats(session, written.text, "app.toast.copied"_t,
                      {written.shortened ? std::optional(Message("app.toast.shortened"_t)) : std::nullopt,
                       written.has_link ? site_caveat(summary.site) : Message("app.toast.link_left_out"_t)});
}

} // namespace

void share_link(Session& session) {
    const std::string site = site_of(session);
    const std::string address = site + write_short_link(session.portable_scenario());
    const Message too_long("app.toast.link_too_long"_t, {address.size(), discord_characters});
    copy_with_caveats(
        session, address, "app.toast.link_copied"_t,
        {address.size() > discord_characters ? std::optional(too_long) : std::nullopt, site_caveat(site)});
}

bool can_copy(const Session& state) {
    return fresh_answer(state) != nullptr || state.answers().solve().finished();
}

void add_copy_entries(const Session& state, Node& dialog) {
    if (!can_copy(state)) {
        return;
    }
    const auto add = [&](const char* id, const Message& label, const Markup& markup) {
        dialog.add(
            menu_entry(state, id, label, [markup](Session& session) { copy_summary(session, markup); }));
    };
    add("copy.plain", "app.copy.plain"_t, {Dialect::Plain});
    add("copy.markdown", "app.copy.markdown"_t, {Dialect::Discord});
    add("copy.bbcode", "app.copy.bbcode"_t, {Dialect::BBCode});
    if (const Game& game = state.workspace().game(); game.table_codes) {
        add("copy.game", {"app.copy.game"_t, {title_of(game)}}, {Dialect::BBCode, *game.table_codes});
    }
}

} // namespace vzorce::app
