// Describes the tree to web/elements.js, which knows no role by itself.
#pragma once

#include "app/view_model/node.h"

#include <string>
#include <vector>

namespace vzorce::app {

/// Whether the node's HTML has an element that takes clicks or keys.
bool has_html_control(const Node& node);

/// Writes one tree after another as JSON, in which a plot has only its description. The first root has the
/// HTML of each role. A key changes few nodes, so a child is written as 0 if it and all below it are as they
/// were at that index of the last tree.
class TreeWriter {
public:
    std::string write(const Node& page);

private:
    struct Written {
        std::string members;
        std::vector<Written> children;
    };

    /// Writes all but the closing brace. Returns whether anything differs from `last`, which it updates.
    static bool write_changes(const Node& node, Written& last, std::string& json);

    Written last_;
};

/// The whole tree.
std::string write_tree(const Node& page);

} // namespace vzorce::app
