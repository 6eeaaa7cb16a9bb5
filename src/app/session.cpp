#include "app/session.h"

#include "app/countdown.h"
#include "app/link_inputs.h"
#include "app/parts.h"
#include "core/base/limits.h"
#include "core/base/unicode_text.h"
#include "core/calculator/clock_inputs.h"
#include "core/calculator/labels.h"
#include "core/calculator/link.h"
#include "core/locale/format.h"
#include "core/locale/number_parsing.h"

namespace vzorce::app {
namespace {

constexpr int progress_interval_ms = 120;
constexpr int min_toast_ms = 3500;
constexpr int toast_ms_per_letter = 60;
constexpr int clock_tick_ms = 60'000;
/// The device tells whole seconds only, so a countdown asks this often whether the next has begun.
constexpr int second_poll_ms = 100;
/// A load that is quicker than this goes unmentioned.
constexpr int quiet_load_ms = 400;

/// Converts to seconds the durations that only the player's language can parse, such as the Slovak "2t".
/// Other numbers of a sweep or a solve stay as typed.
void normalise_durations(Json& request, Language language) {
    for (const char* key : {"from", "to", "at_least", "at_most"}) {
        const std::string_view typed = text_of(member(request, key));
        if (const auto seconds = read_duration(typed, language);
            seconds && !read_duration(typed, default_language)) {
            request[key] = json_number(*seconds);
        }
    }
    if (request.contains("against")) {
        normalise_durations(request["against"], language);
    }
}

void fill_refused_copy(const Session& state, Node& dialog, const std::string& refused) {
    dialog.label = state.translate("app.copy.refused"_t);
    Node& area = dialog.add(Node(Role::Area, "dialog.text", state.translate("app.copy.by_hand"_t)));
    area.value = refused;
    area.act = [](Session& /*unused*/, std::string_view) {}; // It can be selected, but not changed
}

} // namespace

Session::Session(const Registry& registry, Host& host, PageBuilder build_page)
    : host_(&host),
      build_page_(build_page),
      device_clock_(host),
      double_clicks_(host),
      workspace_(registry, host.storage(), [this] { return device_clock_.now(); }),
      jobs_(host.worker_pool()),
      answers_(registry, jobs_, [this](bool finished) { on_progress(finished); }),
      survey_(registry, jobs_, [this] { changed_ = true; }),
      settings_(setting::form()),
      language_(wanted_language(workspace_.store().get(key::settings), host)),
      wanted_language_(language_),
      page_(Role::Page) {
    read_settings();
}

const Node& Session::page() {
    if (changed_) {
        read_settings();
        changed_ = false;
        rebuild();
    }
    return page_;
}

void Session::read_settings() {
    settings_ = read_inputs(setting::form(), workspace_.store().get(key::settings), language_).inputs;
    const Language wanted = wanted_language(workspace_.store().get(key::settings), *host_);
    if (std::exchange(wanted_language_, wanted) == wanted) {
        return;
    }
    host_->load_parts({{}, wanted}, [this, wanted](const Result<void>& loaded) {
        if (!loaded) {
            show_error(loaded.error());
        } else if (wanted == wanted_language_) {
            language_ = wanted;
            changed_ = true;
        }
    });
}

void Session::show_error(const Error& error) {
    ui_state_.error_banner = translate(error.message);
    close_dialog();
    changed_ = true;
}

void Session::with_games(std::vector<std::string_view> games, std::function<void()> action) {
    const int number = ++load_count_;
    loading_ = true;
    host_->load_parts({std::move(games), language_},
                      [this, number, action = std::move(action)](const Result<void>& loaded) {
                          changed_ = true;
                          if (number != load_count_ || !std::exchange(loading_, false)) {
                              return;
                          }
                          if (ui_state_.toast == translate("app.loading"_t)) {
                              ui_state_.toast.clear();
                          }
                          if (loaded) {
                              action();
                          } else {
                              show_error(loaded.error());
                          }
                      });
    if (loading_) {
        host_->set_timeout(quiet_load_ms, [this, number] {
            if (loading_ && number == load_count_) {
                toast("app.loading"_t);
                changed_ = true;
            }
        });
    }
}

void Session::rebuild() {
    const OpenPage& open = workspace_.page();
    if (copy_changes(open.shown, scenario_)) {
        device_clock_.invalidate();
    }
    copy_changes(open.scenario, resolved_scenario_);
    resolved_scenario_ = device_clock_.filled_in(calculator().form, std::move(resolved_scenario_));
    resolved_scenario_["language"] = code_of(language_);
    if (std::string id = workspace_.account_id(); std::exchange(account_id_, id) != id) {
        answers_.invalidate();
    }
    load_rest_of_page();

    answers_.use(dataset_for(calculator()));
    answers_.update(calculator(), resolved_scenario_);
    page_ = build_page_(*this);
    if (!answers_.current().errors.empty()) {
        keep_forced_folds_open(page_);
    }
    survey_.pause_unless_wanted();
    page_.as<Identity>() = {std::string(page_name()), workspace_.game().accent};
    ++revision_;
    show_address();
    follow_clock();
    count_seconds();
}

/// Otherwise a fold would close while the player mends the field in it.
void Session::keep_forced_folds_open(const Node& node) {
    if (node.forced) {
        node.act(*this, {});
    }
    for (const Node& child : node.children) {
        keep_forced_folds_open(child);
    }
}

bool Session::waits_for_dataset(const Calculator& calculator) const {
    return calculator.answer_from != nullptr && !dataset_.get() && dataset_.loading();
}

SharedDataset Session::dataset_for(const Calculator& calculator) const {
    return calculator.answer_from != nullptr ? dataset_.get() : nullptr;
}

std::string_view Session::page_name() const {
    switch (workspace_.kind()) {
    case PageKind::Welcome: return {};
    case PageKind::Overview: return workspace_.game().id;
    default: return calculator().id.name;
    }
}

void Session::show_address() {
    // If saving does not work, a reload has to restore the page from the address.
    const bool own = workspace_.kind() != PageKind::Calculator ||
                     (!workspace_.visiting() && workspace_.store().can_save());
    Address address{own ? own_address(page_name()) : write_short_link(portable_scenario()),
                    std::exchange(new_page_, false)};
    if (address.fragment != address_.fragment) {
        address_ = std::move(address);
        host_->show_address(address_);
    }
}

/// A page that depends on the present is answered again every minute. A search is only shown again, as its
/// result would change while the player reads it.
void Session::follow_clock() {
    const auto is_now = [this](const Input* input) {
        return input->device_value == DeviceValue::Now &&
               (workspace_.visiting() || from_device(*input, member(scenario_, "inputs")));
    };
    const bool follows = workspace_.kind() == PageKind::Overview ||
                         workspace_.page().projection.follows_clock ||
                         std::ranges::any_of(calculator().form.inputs(), is_now);
    if (follows && !std::exchange(tick_due_, true)) {
        host_->set_timeout(clock_tick_ms, [this] {
            tick_due_ = false;
            if (calculator().start == nullptr) {
                refresh();
            } else {
                changed_ = true;
            }
        });
    }
}

/// A link states the time at which it was shared, so its countdowns have run since then.
Seconds Session::since_answer() const {
    if (from_device(clock_input::now, member(scenario_, "inputs"))) {
        return device_clock_.since_filled_in();
    }
    const auto shared =
        workspace_.visiting() ? read_clock(answers_.current().inputs).value_or(Clock()).now : std::nullopt;
    return shared && shared->has_date ? std::max(0s, device_clock_.now() - shared->instant) : 0s;
}

void Session::count_seconds() {
    const std::optional<Answer>& answer = answers_.current().answer;
    const bool runs = workspace_.visiting() || from_device(clock_input::now, member(scenario_, "inputs"));
    if (!answer || !runs || !counts_seconds(*answer, since_answer()) || std::exchange(second_due_, true)) {
        return;
    }
    host_->set_timeout(second_poll_ms, [this, shown = device_clock_.now()] {
        second_due_ = false;
        if (device_clock_.now() == shown) {
            count_seconds();
        } else if (calculator().start == nullptr) {
            refresh();
        } else {
            changed_ = true;
        }
    });
}

Json Session::portable_scenario() const {
    Json scenario = resolved_scenario_;
    if (!answers_.current().errors.empty()) {
        return scenario;
    }
    write_link_inputs(scenario, workspace_, answers_);
    scenario.erase("language");
    for (const char* request : {"sweep", "solve"}) {
        if (scenario.contains(request)) {
            normalise_durations(scenario[request], language_);
        }
    }
    return scenario;
}

void Session::on_progress(bool finished) {
    if (finished) {
        changed_ = true;
    } else if (!std::exchange(redraw_due_, true)) {
        host_->set_timeout(progress_interval_ms, [this] {
            redraw_due_ = false;
            changed_ = true;
        });
    }
}

template <typename Details, typename Callback, typename... Arguments>
void Session::call(std::string_view id, Callback Details::* callback, Arguments... arguments) {
    if (const Node* node = page().find(id); node != nullptr && node->as<Details>().*callback) {
        (node->as<Details>().*callback)(*this, arguments...);
        changed_ = true;
    }
}

void Session::act(std::string_view id, std::string_view text) {
    if (const Node* node = page().find(id);
        node != nullptr && double_clicks_.accepts(node->press_group) && node->act) {
        node->act(*this, text);
        changed_ = true;
    }
}

void Session::submit(std::string_view id) {
    call(id, &Entry::submit);
}

void Session::step(std::string_view id, int steps) {
    call(id, &Entry::step, steps);
}

void Session::move_across(std::string_view id, int columns) {
    call(id, &Entry::across, columns);
}

void Session::pick(std::string_view id, Point point) {
    call(id, &Drawing::pick, point);
}

void Session::undo() {
    workspace_.undo();
    close_dialog();
    changed_ = true;
}

void Session::redo() {
    workspace_.redo();
    close_dialog();
    changed_ = true;
}

void Session::start_search() {
    close_dialog();
    act("menu"); // In the narrow layout, the search field is in this dialog
    focus("search");
    changed_ = true;
}

void Session::close_dialog() {
    if (std::exchange(ui_state_.dialog, nullptr)) {
        focus(ui_state_.dialog_anchor);
        changed_ = true;
    }
}

void Session::set_narrow(bool narrow) {
    changed_ = std::exchange(narrow_, narrow) != narrow || changed_;
}

void Session::refresh() {
    workspace_.reload();
    if (!answers_.progress()) {
        workspace_.read_clock();
        device_clock_.invalidate();
    }
    changed_ = true;
}

void Session::show_progress(const Message& message) {
    if (std::exchange(shows_progress_, !message.text.empty()) || shows_progress_) {
        ui_state_.toast = shows_progress_ ? translate(message) : std::string();
        ++toast_count_;
    }
    changed_ = true;
}

/// A page shows what it can at once. A link may hold a text that only the converter can read, and an overview
/// quotes late parts, so each is made again once those are there.
void Session::load_rest_of_page() {
    if (std::exchange(prepared_, page_name()) == page_name()) {
        return;
    }
    const auto load = [this](const Parts& parts) {
        host_->load_parts(parts, [this](const Result<void>& loaded) {
            if (!loaded && workspace_.kind() == PageKind::Overview) {
                show_error(loaded.error());
            }
            answers_.invalidate();
            changed_ = true;
        });
    };
    const Registry& registry = workspace_.registry();
    const auto is_loaded = [&registry](const Tile& tile) {
        return registry.find(tile.calculator.name) != nullptr;
    };
    if (workspace_.kind() == PageKind::Overview && !std::ranges::all_of(pages().overview, is_loaded)) {
        host_->set_timeout(
            0, [load, parts = parts_for_overview(workspace_.game(), registry, language_)] { load(parts); });
    } else if (const Parts parts = parts_for(calculator(), language_);
               !std::ranges::all_of(parts.converters, has_converter)) {
        load(parts);
    }
}

std::string Session::translate(const Message& message) const {
    return vzorce::translate(message, language_);
}

Clock Session::clock_for(const Inputs& inputs) const {
    Clock clock = read_clock(inputs).value_or(Clock());
    clock.now = ClockTime{device_clock_.now()};
    clock.since_answer = since_answer();
    return clock;
}

const QuotedAnswer& Session::quote(const Calculator& calculator) const {
    if (const QuotedAnswer* known = quotes_.find(calculator, revision_)) {
        return *known;
    }
    return quotes_.get(calculator,
                       device_clock_.filled_in(calculator.form, workspace_.own_scenario(calculator)),
                       dataset_for(calculator), revision_);
}

/// Stock grows, so the answers are also worked out anew in each hour.
std::span<const Answer> Session::survey(const Calculator& calculator, const Subject& subject) const {
    const std::vector<const Record*> records = workspace_.account().records(subject);
    const Json basis =
        Json::array({workspace_.account().json(),
                     workspace_.store().get(page_key(calculator.id.name, workspace_.account_id())),
                     device_clock_.now().time_since_epoch() / 1h});
    return survey_.update(calculator, basis, records.size(), [&](std::size_t index) {
        const Json scenario = workspace_.own_scenario(calculator, &subject, records[index]->id);
        return device_clock_.filled_in(calculator.form, scenario);
    });
}

void Session::confirm_edit(const Message& done, Text unsaved) {
    if (workspace_.store().refused_last_write()) {
        toast("app.storage.too_large"_t);
    } else {
        toast(workspace_.store().can_save() || unsaved.empty() ? done : unsaved);
    }
}

void Session::set_setting(const Input& setting, const Json& value) {
    workspace_.set_setting(setting.name, value);
}

void Session::open_dialog(std::string anchor, DialogBuilder content, std::string text) {
    if (!ui_state_.dialog) {
        ui_state_.dialog_anchor = std::move(anchor);
    }
    ui_state_.dialog = std::move(content);
    ui_state_.dialog_text = std::move(text);
    focus("dialog");
}

void Session::focus(std::string id) {
    focus_ = {std::move(id), focus_.serial + 1};
}

void Session::toast(const Message& message) {
    ui_state_.toast = translate(message);
    const int reading_ms = toast_ms_per_letter * static_cast<int>(ui_state_.toast.size());
    host_->set_timeout(std::max(min_toast_ms, reading_ms), [this, number = ++toast_count_] {
        if (number == toast_count_) {
            ui_state_.toast.clear();
            changed_ = true;
        }
    });
}

void Session::copy(std::string_view text, const Message& confirmation) {
    close_dialog();
    host_->copy(text, [this, confirmation, kept = std::string(text)](bool copied) {
        changed_ = true;
        if (copied) {
            toast(confirmation);
        } else {
            open_dialog(
                {}, [kept](const Session& state, Node& dialog) { fill_refused_copy(state, dialog, kept); });
            focus("dialog.text");
        }
    });
}

void Session::save_file(std::string_view name, std::string_view text) {
    const auto place = host_->save_file(name, text);
    close_dialog();
    if (!place) {
        toast(place.error().message);
    } else if (!place->empty()) {
        toast({"app.toast.saved_as"_t, {*place}});
    }
}

} // namespace vzorce::app
