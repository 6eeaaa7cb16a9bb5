// The page as a tree of translated texts and callbacks. The canvas paints this tree and the browser builds
// real HTML from it, so the two cannot disagree.
#pragma once

#include "core/calculator/answer.h"
#include "core/calculator/figures.h"

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace vzorce::app {

/// web/elements.js defines the HTML for each role.
enum class Role : std::uint8_t {
    // The frame.
    Page,
    Navigation,
    Header,
    Main,
    Form,
    Answer,
    Dialog, ///< `value` is the id of the control that opened it
    Toast,

    // Groups, with an optional `label` as their heading.
    Section,
    Card,     ///< Its first child is a Toolbar
    Toolbar,  ///< Controls side by side, after the label
    Segments, ///< Buttons of which one is `on`
    Grid,     ///< GridColumns, each with the same controls
    GridColumn,
    Results,
    Table, ///< TableRows of Cells, the first being the head
    TableRow,
    Notice, ///< A sentence, and buttons

    // Content.
    Title,
    Text,
    Cell,
    Result,   ///< `on` for a headline
    Step,     ///< Texts below a label and a value
    Progress, ///< `value` is a percentage
    Plot,

    // Controls.
    Button, ///< A `value` is a shorter visible label; screen readers get the full `label`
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
    Info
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

using Plot = std::variant<Chart, RangeMap, HeatMap>;

struct Node {
    using Act = std::function<void(std::string_view text)>;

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

    Role role;
    std::string id; ///< Unique and stable; every interactive node has one
    std::string label;
    std::string value;
    std::string placeholder;
    std::string unit; ///< Shown inside a field
    std::string hint;
    std::string error;
    Tone tone = Tone::Plain;
    Look look = Look::Plain;
    Icon icon = Icon::None;
    Keypad keypad = Keypad::Text;
    bool on = false;
    bool stale = false;
    bool echo = false;    ///< The hint is the field's parsed value, and is aligned with the field
    bool pinned = false;  ///< At the start or the end of a dialog: stays in view while the rest scrolls
    bool numeric = false; ///< A cell that lines up on the right
    std::optional<std::uint32_t> colour;
    std::unique_ptr<const Plot> plot;
    std::vector<Node> children;

    /// Called on a press, or with a field's new text. A control without it is disabled.
    Act act;
    /// Set if a double click must act only once. Controls that move into each other's place share a group.
    std::string press_group;
    /// Called when Enter is pressed in a field.
    std::function<void()> submit;
    /// Called when an arrow key is pressed in a field.
    std::function<void(int steps)> step;
    /// Called when a plot is clicked.
    std::function<void(Point)> pick;
};

Node text(std::string caption, Tone tone = Tone::Plain);
Node button(std::string id, std::string label, Node::Act act, Look look = Look::Plain,
            Icon icon = Icon::None);
Node link(std::string id, std::string label, Node::Act act, bool current = false);
Node notice(std::string caption, Tone tone);

/// Serialises the tree as JSON for web/mirror.js. A plot is represented only by its description.
std::string write_tree(const Node& node);

} // namespace vzorce::app
