// What the player has open: their own page of a calculator over one of their accounts, or a link that they
// are visiting.
#pragma once

#include "app/state/accounts.h"
#include "app/state/history.h"
#include "app/state/transaction.h"

#include <functional>
#include <optional>

namespace vzorce::app {

/// The open page as the account makes it. In a visit it has only the scenarios.
struct OpenPage {
    Json scenario; ///< For the calculator
    Json shown;    ///< For the fields
    Json own_inputs;
    Json trial;
    Projection projection; ///< Without its `inputs` and `shown`
};

class Workspace {
public:
    Workspace(const Registry& registry, Storage& storage, std::function<Instant()> clock);

    [[nodiscard]] const Registry& registry() const { return *registry_; }
    [[nodiscard]] PageKind kind() const { return tab_.kind; }
    [[nodiscard]] const Calculator& calculator() const { return *tab_.calculator; }
    [[nodiscard]] const Game& game() const { return *registry_->find_game(calculator().game()); }
    [[nodiscard]] const Store& store() const { return store_; }
    /// Merges in what other tabs have saved.
    void reload();
    /// Lets the stock grow up to the present.
    void read_clock();
    void acknowledge_unusable_text();

    // The open page: workspace.cpp. Paths start with "inputs", "sweep", "solve" or "compare".

    /// The reference stays valid until the next change.
    [[nodiscard]] const OpenPage& page() const;
    void open(const Calculator& calculator);
    /// Opens the game's overview, or the welcome page with the game chosen.
    void open(const Game& game, PageKind kind);
    /// The scenario that the player's own page of the calculator has, without its trial. With a subject,
    /// it is about that record in place of the one picked.
    [[nodiscard]] Json own_scenario(const Calculator& calculator, const Subject* subject = nullptr,
                                    const std::string& record = {}) const;
    /// Null removes the value.
    void set(const Path& path, const Json& value);
    /// Like set, but consecutive calls for one field are undone as one edit.
    void type(const Path& path, std::string_view text);
    /// Sets several values as one edit. With Intent::Try, the account does not change.
    void set_all(const std::vector<std::pair<Path, Json>>& values, Intent intent = Intent::Update);
    void append(const Path& list, const Json& record);
    void apply(const Action& action);
    void keep_trial();
    void drop_trial();
    /// Whether the value at the path lies over the account.
    [[nodiscard]] bool is_tried(const Path& path) const;
    /// Empties the page, or in the demonstration account brings its example back. The account does not
    /// change.
    void reset();

    /// Opens the player's own page of the calculator with the text in its box, and gives the text to the
    /// game's boxes that collect. Returns their remarks. Nothing changes if it fails: workspace_pastes.cpp.
    Result<std::vector<Message>> paste(const Calculator& target, std::string_view text, bool follows);

    // A visit shows a whole scenario. Editing it does not change anything that the player has saved.

    Result<void> visit(Json scenario);
    [[nodiscard]] bool visiting() const { return !tab_.visit.is_null(); }
    /// Makes the visit the player's own page. If their account gives other inputs, it gets an account of this
    /// name.
    void keep_visit(std::string_view account_name);

    // Accounts and their records: workspace_accounts.cpp.

    /// The game's open account. A new player starts in the demonstration account.
    [[nodiscard]] std::string account_id() const;
    [[nodiscard]] bool in_example() const { return account_id() == example_id; }
    [[nodiscard]] std::string account_name(std::string_view id) const;
    /// With the page's trial over it.
    [[nodiscard]] const ParsedAccount& account() const;
    void use_account(const std::string& id);
    /// Leaves the demonstration account for the player's first, which is made if there is none.
    void use_own_account();
    /// Adds an account and opens it: an empty one, or a copy of the open one.
    void add_account(std::string_view name, bool copy = false);
    void rename_account(std::string_view name);
    /// Its pages go with it. The demonstration account becomes as new.
    void remove_account();
    /// `path` lies in the account's values.
    void set_in_account(const Path& path, const Json& value);

    [[nodiscard]] const Record* selected(const Subject& subject) const;
    /// The page's own value at `own_input`, if that is given, gives way to the record's.
    void select(const Subject& subject, const std::string& id, const Path& own_input = {});
    void add_record(const Subject& subject, const Json& values);

    // Named scenarios, settings and imports: workspace_documents.cpp.

    /// Returns the id of the scenario with this name, or an empty string.
    [[nodiscard]] std::string scenario_named(std::string_view name) const;
    /// The name of the saved scenario that is being visited. It is empty if there is none.
    [[nodiscard]] std::string visited_name() const;
    /// Saves the open scenario as a new one. A name that is taken gets a number.
    void save_scenario(std::string_view name);
    /// Saves the open scenario over another.
    void update_scenario(std::string_view id);
    void rename_scenario(std::string_view id, std::string_view name);
    void remove_scenario(std::string_view id);
    /// Saves the value without recording an edit in the history.
    void set_setting(std::string_view name, const Json& value);
    /// Nothing of the player's is replaced.
    Result<void> import_documents(std::string_view text);

    [[nodiscard]] bool can_undo() const { return history_.can_undo(); }
    [[nodiscard]] bool can_redo() const { return history_.can_redo(); }
    void undo();
    void redo();

private:
    /// Every change that can be undone goes through here.
    Result<void> try_edit(const std::function<void(Transaction&)>& change, std::string merge_key = {});
    void edit(const std::function<void(Transaction&)>& change, std::string merge_key = {});
    void edit_page(const std::function<void(PageEditor&, Json& page)>& change, std::string merge_key = {});

    // The steps of an edit.
    Json& open_account(Transaction& transaction) const;
    Json& open_page(Transaction& transaction, const Calculator& calculator) const;
    void change_page(Transaction& transaction, const std::function<void(PageEditor&, Json& page)>& change);
    void hand_over_to(const Calculator& target, const Action& action, Transaction& transaction);
    void leave_example(Transaction& transaction);
    void start_account(Transaction& transaction, std::string_view name, Json values);
    void write_value_at(const Path& path, const Json& value, std::string merge_key);

    Projection project_page(const Calculator& calculator, Json& page, Json picked) const;
    [[nodiscard]] Json scenario_to_save() const;
    /// The account that is open once the demonstration account is left. Empty if the player has none.
    [[nodiscard]] std::string own_account_id(const Game& of) const;
    /// Of the open account's saved pages.
    [[nodiscard]] std::vector<std::string> page_keys() const;
    void note_visited_name(const Json& document);

    void restore(const Edit& edit, bool backwards);
    void turn_to(const Calculator& calculator, PageKind kind = PageKind::Calculator);
    void open(const Calculator& calculator, PageKind kind);
    void save_last();
    [[nodiscard]] const Json& selection() const;
    Json& selection();
    [[nodiscard]] ParsedAccount& parsed_account() const;

    const Registry* registry_;
    Storage* storage_;
    std::function<Instant()> clock_;
    Store store_;
    TabState tab_;
    std::string started_account_; ///< By the edit under way, so the store does not list it yet
    History history_;
    Instant now_;
    // Worked out when they are first needed after a change.
    mutable std::optional<ParsedAccount> parsed_account_;
    mutable std::optional<OpenPage> page_;
};

} // namespace vzorce::app
