// Describes the tree to web/elements.js, which knows no role by itself.
#pragma once

#include "app/view_model/node.h"

#include <string>

namespace vzorce::app {

/// Whether the node's HTML has an element that takes clicks or keys.
bool has_html_control(const Node& node);

/// The tree as JSON. Its root has the HTML of each role, and a plot only its description.
std::string write_tree(const Node& page);

} // namespace vzorce::app
