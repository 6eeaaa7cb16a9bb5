// The page as a tree of translated texts and callbacks. The canvas paints this tree and the browser builds
// real HTML from it, so the two cannot disagree.
#pragma once

#include "core/calculator/answer.h"
#include "core/calculator/figures.h"
#include "core/calculator/game_pages.h"

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace vzorce::app {

class Session;

/// html.cpp has the HTML for each role.
enum class Role : std::uint8_t {
    // The frame.
    Page,
    Navigation,
    Header,
    Main,
    Form,
    Answer,
    Summary, ///< The verdict of a wide page. It keeps its height, so that the fields below stay in place
    Dialog,
    Toast,

    // Groups, with an optional `label` as their heading.
    Section,
    Card,      ///< Its first child is a Toolbar
    Toolbar,   ///< Controls side by side, after the label
    Segments,  ///< Buttons of which one is `on`. With Look::Quiet they are tabs
    Columns,   ///< Children side by side, in as many rows as it takes
    FieldGrid, ///< Fields in rows, each below its label
    Grid,      ///< GridColumns, each with the same controls
    GridColumn,
    Sheet, ///< SheetRows of controls, the first being the head. It scrolls both ways
    SheetRow,
    Results,
    Table, ///< TableRows of Cells, the first being the head
    TableRow,
    Notice, ///< A sentence, and buttons

    // Content.
    Title,
    Text,
    Cell,
    Result, ///< `on` for a headline
    Step,   ///< Texts below a label and a value
    Progress,
    Plot,

    // Controls.
    Button, ///< A `value` is a shorter visible label; screen readers get the full `label`
    Tile,   ///< A card that is pressed as a whole
    Link,   ///< An entry of a list; `on` for the current one
    Fold,   ///< `on` while open; `value` is a tag, and `hint` summarises the hidden content
    Field,
    Area,
    Toggle,
    Picker, ///< Opens a dialog to choose its value in
};

enum class Icon : std::uint8_t {
    None,
    Menu,
    More,
    Close,
    Add,
    Subtract,
    Undo,
    Redo,
    Pin,
    Copy,
    Share,
    Search,
    Settings,
    Down,
    Right,
    Alert,
    Info,
    Home,
    Import,
    Edit
};

enum class Look : std::uint8_t {
    Plain,
    Primary,
    Quiet,    ///< A button without a frame
    IconOnly, ///< The label is only for screen readers
};

/// Which keys a phone should offer.
enum class Keypad : std::uint8_t { Text, Number };

/// A result as a function of two inputs. Rows run from the first y to the last.
struct HeatMap {
    Axis x;
    Axis y;
    Axis z;
    std::vector<double> xs;
    std::vector<double> ys;
    std::vector<double> values;
    Point current; ///< The current values of the two inputs
};

/// What the player sees of a DotMap. A drag changes it without building the page again.
struct MapView {
    Point home{}; ///< The map's own centre
    Point centre{};
    double span = 0; ///< Across the shorter side
    bool moved = false;

    /// A view that has not been moved follows the map, and any view follows it to another centre.
    void follow(const DotMap& map);
    /// Shifts by these shares of the span, and then zooms in by the factor about a point, which counts from
    /// the middle in the same shares.
    void move(const DotMap& map, Point shift, double factor, Point about = {});
};

struct MovableMap {
    DotMap map;
    MapView* view;
};

using Plot = std::variant<Chart, RangeMap, HeatMap, LaneChart, MovableMap>;

/// What a control does. Only a command gets a session that it can change.
template <typename... Arguments>
using Command = std::function<void(Session&, Arguments...)>;

// What only some roles have.

/// Of the Page.
struct Identity {
    std::string address; ///< It changes with each new page, which then starts at its top
    std::uint32_t accent = 0;
};

/// Of a Dialog.
struct Anchor {
    std::string id; ///< The control that opened it
};

/// Of a Progress. It is empty once the work is stopped.
struct Completion {
    std::optional<int> percent;
};

/// Of Columns.
struct Spread {
    float min_width = 0;
    float max_columns = 4;
};

/// Of a control that takes a value.
struct Entry {
    std::string placeholder;
    std::string unit; ///< Shown inside a field
    /// Shown beside a field of a FieldGrid. While it is set, even to nothing, room is kept for it.
    std::optional<std::string> outcome;
    Keypad keypad = Keypad::Text;
    bool echo = false; ///< The hint is the field's parsed value, and is aligned with the field
    Command<> submit;  ///< For Enter
    Command<int> step; ///< For the arrows up and down, with the number of steps
    /// For an arrow that would take the caret out of the text, with the number of columns.
    Command<int> across;
};

/// Of a Button that leads to another site.
struct Hyperlink {
    std::string url;
};

/// Of a Plot.
struct Drawing {
    std::unique_ptr<const Plot> plot;
    Command<Point> pick; ///< For a click
};

struct Node {
    using Act = Command<std::string_view>;

    explicit Node(Role kind, std::string name = {}, std::string caption = {});
    Node(const Node& other) = delete;
    Node(Node&& other) noexcept;
    Node& operator=(const Node& other) = delete;
    Node& operator=(Node&& other) noexcept;
    ~Node();

    /// Returns the child.
    Node& add(Node added);
    /// Adds the group only if it has children.
    void add_unless_empty(Node group);
    /// Finds a node by its id, at any depth. Returns null if there is none.
    [[nodiscard]] const Node* find(std::string_view wanted) const;
    /// Returns the first child with this role, or null.
    [[nodiscard]] const Node* child(Role wanted) const;

    /// The details of this type, which are empty until they are set. A node has one type of them.
    template <typename T>
    T& as() {
        return std::holds_alternative<T>(details) ? std::get<T>(details) : details.emplace<T>();
    }
    template <typename T>
    [[nodiscard]] const T& as() const {
        static const T none{};
        return std::holds_alternative<T>(details) ? std::get<T>(details) : none;
    }

    Role role;
    std::string id; ///< Unique and stable; every interactive node has one
    std::string label;
    std::string value;
    std::string hint;
    std::string error;
    Tone tone = Tone::Plain;
    Look look = Look::Plain;
    Icon icon = Icon::None;
    bool on = false;
    bool forced = false; ///< A fold that is open only because it holds an invalid field
    bool stale = false;
    bool pinned = false;  ///< At the start or the end of a dialog: stays in view while the rest scrolls
    bool numeric = false; ///< A cell that lines up on the right
    const Symbol* symbol = nullptr; ///< Drawn before the label
    std::optional<std::uint32_t> colour;
    std::variant<std::monostate, Identity, Anchor, Completion, Spread, Entry, Hyperlink, Drawing> details;
    std::vector<Node> children;

    /// Called on a press, or with a field's new text. A control without it is disabled.
    Act act;
    /// Set if a double click must act only once. Controls that move into each other's place share a group.
    std::string press_group;
};

Node text(std::string caption, Tone tone = Tone::Plain);
Node button(std::string id, std::string label, Node::Act act, Look look = Look::Plain,
            Icon icon = Icon::None);
Node link(std::string id, std::string label, Node::Act act, bool current = false);
Node notice(std::string caption, Tone tone);
/// `min_width` is the least that each child needs.
Node columns(std::string id, float min_width, float max_columns = 4);

} // namespace vzorce::app
