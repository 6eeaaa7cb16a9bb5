// One window or tab of the application: it turns the player's actions into edits, and its state into a page.
#pragma once

#include "app/device_clock.h"
#include "app/device_dataset.h"
#include "app/double_click.h"
#include "app/host.h"
#include "app/jobs/answer_cache.h"
#include "app/jobs/jobs.h"
#include "app/jobs/quoted_answers.h"
#include "app/jobs/survey.h"
#include "app/paste_queue.h"
#include "app/state/settings.h"
#include "app/state/workspace.h"
#include "app/view_model/node.h"
#include "core/time/clock.h"

#include <functional>
#include <map>
#include <string>
#include <vector>

namespace vzorce::app {

/// Adds a dialog's heading and content.
using DialogBuilder = std::function<void(const Session&, Node& dialog)>;

/// The state of the interface that is not saved.
struct UiState {
    DialogBuilder dialog; ///< Empty while none is open
    std::string dialog_anchor;
    std::string dialog_text; ///< The text in the dialog's field
    std::string search;
    const Game* listed_game = nullptr; ///< The game that the navigation lists; null for the open one
    std::string last_edited;           ///< The path of the input that was typed in last
    std::string typed_time;            ///< What was typed there, if it is an event's time
    std::string fixed_time;            ///< What was stored for that

    /// What was typed into a box that keeps facts, until it is read. It is never saved.
    std::optional<std::string> paste_draft;
    std::vector<std::string> paste_remarks; ///< What the last paste had that was not understood

    std::string toast;
    std::string error_banner;               ///< Why a link, an import or a paste failed
    std::vector<std::string> toggled_folds; ///< The ids of the folds that are not in their initial state
    std::map<std::string, std::size_t> chosen_tabs; ///< By the id of their bar, on the open page
    mutable MapView map_view;                       ///< It follows the map and the drags without a command
};

/// Asks a view to move the keyboard focus. A view acts once on each serial number.
struct FocusRequest {
    std::string id;
    int serial = 0;
};

class Session {
public:
    using PageBuilder = Node (*)(const Session&);

    Session(const Registry& registry, Host& host, PageBuilder build_page);
    Session(const Session&) = delete;
    Session(Session&&) = delete;
    Session& operator=(const Session&) = delete;
    Session& operator=(Session&&) = delete;
    ~Session() = default;

    // For the views.

    /// Rebuilds the page if anything has changed. The reference stays valid until the next call.
    const Node& page();
    /// Increases with each rebuild.
    [[nodiscard]] int revision() const { return revision_; }
    [[nodiscard]] bool changed() const { return changed_; }
    [[nodiscard]] const FocusRequest& focus_request() const { return focus_; }
    [[nodiscard]] Language language() const { return language_; }
    [[nodiscard]] const Inputs& settings() const { return settings_; }

    void act(std::string_view id, std::string_view text = {});
    void submit(std::string_view id);
    void step(std::string_view id, int steps);
    void move_across(std::string_view id, int columns);
    void pick(std::string_view id, Point point);
    void undo();
    void redo();
    void start_search();
    void close_dialog();
    /// The narrow layout has one column, and the navigation is in a dialog.
    void set_narrow(bool narrow);

    // For the host.

    /// Opens a scenario as a visit, or the player's own page at its address.
    void open_link(std::string_view link);
    /// Handles what is pasted or dropped: a link, an export, or a game's page or report.
    void paste(Pasted pasted);
    void paste(std::string_view text) { paste(Pasted{std::string(text)}); }
    /// The same for files, which may also be those of the game's dataset.
    void drop(std::vector<DroppedFile> files);
    /// Whether a paste into this control is for `paste`, and not for the control.
    [[nodiscard]] bool is_paste_box(std::string_view id) const;
    /// Reloads the saved state and the clock, as another tab may have saved and time has passed.
    void refresh();
    /// Shows the error above the page.
    void show_error(const Error& error);
    Jobs& jobs() { return jobs_; }

    // For the page's builders, which only read.

    [[nodiscard]] const Host& host() const { return *host_; }
    [[nodiscard]] const Workspace& workspace() const { return workspace_; }
    [[nodiscard]] const AnswerCache& answers() const { return answers_; }
    [[nodiscard]] const UiState& ui_state() const { return ui_state_; }
    [[nodiscard]] const Calculator& calculator() const { return workspace_.calculator(); }
    /// A calculator's id, a game's for its overview, or nothing for the welcome page.
    [[nodiscard]] std::string_view page_name() const;
    [[nodiscard]] bool narrow() const { return narrow_; }
    [[nodiscard]] bool loading() const { return loading_; }
    /// The open scenario as its fields show it, with the values as they were typed.
    [[nodiscard]] const Json& scenario() const { return scenario_; }
    /// The open scenario for a link: with the device's time and zone, with only what its answer depends on,
    /// and written so that it does not depend on the language.
    [[nodiscard]] Json portable_scenario() const;
    [[nodiscard]] std::string translate(const Message& message) const;
    [[nodiscard]] const GamePages& pages() const { return *workspace_.game().pages; }
    [[nodiscard]] Instant now() const { return device_clock_.now(); }
    /// The device's time, in the zone that the inputs name.
    [[nodiscard]] Clock clock_for(const Inputs& inputs) const;
    /// The open account's. It is null if there is none, or while it loads.
    [[nodiscard]] const SharedDataset& dataset() const { return dataset_.get(); }
    [[nodiscard]] bool waits_for_dataset(const Calculator& calculator) const;
    /// The answer of the player's own page of that calculator.
    [[nodiscard]] const QuotedAnswer& quote(const Calculator& calculator) const;
    /// Its answers so far about each of the subject's records. They are worked out while the overview is
    /// open.
    [[nodiscard]] std::span<const Answer> survey(const Calculator& calculator, const Subject& subject) const;

    // For the commands of the page's controls.

    Host& host() { return *host_; }
    Workspace& workspace() { return workspace_; }
    AnswerCache& answers() { return answers_; }
    UiState& ui_state() { return ui_state_; }
    void remove_dataset() { dataset_.remove(); }
    /// Has the page built again, for a change that came from the host.
    void invalidate() { changed_ = true; }

    /// Runs the action once the games are loaded, which is at once unless the page has yet to fetch them. It
    /// is dropped if the player goes elsewhere meanwhile.
    void with_games(std::vector<std::string_view> games, std::function<void()> action);

    void open(const Calculator& calculator);
    /// Opens the player's own page by its name, once it is loaded: a calculator, a game's overview, or with
    /// an empty name the welcome page.
    void open(std::string_view name);
    void open(const Game& game, PageKind kind);
    void perform(const Action& action);
    void paste_files(std::vector<DroppedFile> files);
    /// Opens the calculator with the text in its box, unless the box refuses it.
    Result<void> take_paste(const Calculator& calculator, std::string_view text, bool follows);
    /// Shows the message as a toast until it is replaced by an empty one.
    void show_progress(const Message& message);
    void visit(const Json& scenario);
    /// Says that the last edit is `done`, unless it was refused. If the storage did not take it, it says
    /// `unsaved` instead, where that is given.
    void confirm_edit(const Message& done, Text unsaved = {});
    void set_setting(const Input& setting, const Json& value);
    /// `anchor` is the control that opens it, which gets the focus back.
    void open_dialog(std::string anchor, DialogBuilder content, std::string text = {});
    void focus(std::string id);
    void toast(const Message& message);
    /// Shows the confirmation once the clipboard has the text, or else the text itself, to be copied by hand.
    void copy(std::string_view text, const Message& confirmation = "app.toast.copied"_t);
    void save_file(std::string_view name, std::string_view text);

private:
    /// Calls the given callback of the node with this id, if both exist.
    template <typename Details, typename Callback, typename... Arguments>
    void call(std::string_view id, Callback Details::* callback, Arguments... arguments);
    void start_page();
    void apply(const Action& action);
    void read_settings();
    void open_own_page(const std::string& name);

    void show_address();
    void follow_clock();
    void count_seconds();
    [[nodiscard]] Seconds since_answer() const;
    [[nodiscard]] SharedDataset dataset_for(const Calculator& calculator) const;
    void import_state(std::string_view text);
    void load_rest_of_page();
    void rebuild();
    void keep_forced_folds_open(const Node& node);
    void on_progress(bool finished);
    void update_error_banner(Text about, const Result<void>& outcome);

    Host* host_;
    PageBuilder build_page_;
    mutable DeviceClock device_clock_;
    DoubleClickFilter double_clicks_;
    Workspace workspace_;
    Jobs jobs_;
    AnswerCache answers_;
    // These three work out or load what a builder asks for, and keep it.
    mutable QuotedAnswers quotes_;
    mutable Survey survey_;
    mutable DeviceDataset dataset_{*this};
    PasteQueue pastes_{*this};
    UiState ui_state_;
    Inputs settings_;
    Language language_;
    Language wanted_language_; ///< It differs from `language_` until its texts have been loaded
    std::string account_id_;
    Json scenario_;
    Json resolved_scenario_;
    Node page_;
    FocusRequest focus_;
    Address address_{};
    int revision_ = 0;
    int toast_count_ = 0;
    int load_count_ = 0;
    std::string_view prepared_; ///< The page whose rest was last asked for
    bool shows_progress_ = false;
    bool loading_ = false;
    bool changed_ = true;
    bool narrow_ = false;
    bool new_page_ = false;
    bool redraw_due_ = false;
    bool tick_due_ = false;
    bool second_due_ = false;
};

} // namespace vzorce::app
