#include "games/ogame/reader/html.h"

#include "core/base/unicode_text.h"

#include <gumbo.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <map>
#include <span>

namespace vzorce::ogame::reader {
namespace {

/// The parser takes quadratic time in the depth, and the queries recurse.
constexpr int max_depth = 1000;

bool is_letter(char character) {
    return std::isalpha(static_cast<unsigned char>(character)) != 0;
}

/// An estimate that needs no parsing. It counts each kind of tag by itself, as an end tag closes only its own
/// kind.
bool is_too_deep(std::string_view source) {
    constexpr auto unclosed = std::to_array<std::string_view>({"img", "br", "input", "meta", "link", "hr"});
    std::map<std::string_view, int> open;
    int depth = 0;
    for (std::size_t start = source.find('<'); start != std::string_view::npos && depth <= max_depth;
         start = source.find('<', start + 1)) {
        const bool closes = source.substr(start).starts_with("</");
        const std::string_view rest = source.substr(start + (closes ? 2 : 1));
        const std::string_view tag(rest.begin(), std::ranges::find_if_not(rest, is_letter));
        if (tag.empty() || std::ranges::find(unclosed, tag) != unclosed.end()) {
            continue;
        }
        int& count = open[tag];
        const int change = closes ? -std::min(count, 1) : 1;
        count += change;
        depth += change;
    }
    return depth > max_depth;
}

std::span<void* const> child_nodes(const GumboNode* node) {
    if (node == nullptr || node->type != GUMBO_NODE_ELEMENT) {
        return {};
    }
    return {node->v.element.children.data, node->v.element.children.length};
}

void append_text(const GumboNode* node, std::string& text) {
    if (node->type == GUMBO_NODE_TEXT || node->type == GUMBO_NODE_WHITESPACE) {
        const std::size_t start = text.size();
        text += node->v.text.text;
        std::replace(text.begin() + static_cast<std::ptrdiff_t>(start), text.end(), '\n', ' ');
        return;
    }
    if (node->type != GUMBO_NODE_ELEMENT || node->v.element.tag == GUMBO_TAG_SCRIPT ||
        node->v.element.tag == GUMBO_TAG_STYLE) {
        return;
    }
    constexpr std::array blocks{GUMBO_TAG_BR, GUMBO_TAG_DIV, GUMBO_TAG_LI,
                                GUMBO_TAG_P,  GUMBO_TAG_TD,  GUMBO_TAG_TH};
    const char* edge = std::ranges::find(blocks, node->v.element.tag) != blocks.end() ? "\n" : "";
    text += edge;
    for (const void* child : child_nodes(node)) {
        append_text(static_cast<const GumboNode*>(child), text);
    }
    text += edge;
}

std::string_view tag_of(const GumboElement& element) {
    if (element.tag != GUMBO_TAG_UNKNOWN) {
        return gumbo_normalized_tagname(element.tag);
    }
    if (element.original_tag.length == 0) {
        return {};
    }
    const std::string_view start_tag(element.original_tag.data + 1, element.original_tag.length - 1);
    return start_tag.substr(0, start_tag.find_first_of(" \t\r\n/>"));
}

} // namespace

bool Element::has_attribute(const char* name) const {
    return node_ != nullptr && gumbo_get_attribute(&node_->v.element.attributes, name) != nullptr;
}

std::string_view Element::attribute(const char* name) const {
    const GumboAttribute* found =
        node_ != nullptr ? gumbo_get_attribute(&node_->v.element.attributes, name) : nullptr;
    return found != nullptr ? trim(found->value) : std::string_view();
}

std::vector<std::string_view> Element::classes() const {
    std::vector<std::string_view> names;
    for (std::string_view rest = attribute("class"); !rest.empty();) {
        names.push_back(rest.substr(0, rest.find_first_of(" \t\r\n")));
        rest = trim(rest.substr(names.back().size()));
    }
    return names;
}

bool Element::has_class(std::string_view name) const {
    return attribute("class").find(name) != std::string_view::npos && std::ranges::count(classes(), name) > 0;
}

std::string Element::text() const {
    std::string all;
    if (node_ != nullptr) {
        append_text(node_, all);
    }
    return std::string(trim(all));
}

std::string_view Element::source() const {
    const auto nodes = child_nodes(node_);
    const auto* first = nodes.empty() ? nullptr : static_cast<const GumboNode*>(nodes.front());
    return first != nullptr && first->type == GUMBO_NODE_TEXT ? first->v.text.text : "";
}

std::string_view Element::tooltip() const {
    return attribute("title").empty() ? attribute("data-tooltip-title") : attribute("title");
}

std::vector<Element> Element::children() const {
    std::vector<Element> elements;
    for (const void* child : child_nodes(node_)) {
        if (const auto* node = static_cast<const GumboNode*>(child); node->type == GUMBO_NODE_ELEMENT) {
            elements.emplace_back(node);
        }
    }
    return elements;
}

bool Element::matches(std::string_view selector) const {
    switch (selector.front()) {
    case '.': return has_class(selector.substr(1));
    case '#': return attribute("id") == selector.substr(1);
    case '[': return has_attribute(std::string(selector.substr(1, selector.size() - 2)).c_str());
    default: return tag_of(node_->v.element) == selector;
    }
}

void Element::collect(std::string_view selector, std::size_t most, std::vector<Element>& found) const {
    for (const void* child : child_nodes(node_)) {
        const auto* node = static_cast<const GumboNode*>(child);
        if (found.size() == most) {
            return;
        }
        if (node->type != GUMBO_NODE_ELEMENT) {
            continue;
        }
        const Element element(node);
        element.matches(selector) ? found.push_back(element) : element.collect(selector, most, found);
    }
}

Element Element::find(std::string_view selector) const {
    std::vector<Element> found;
    collect(selector, 1, found);
    return found.empty() ? Element() : found.front();
}

std::vector<Element> Element::find_all(std::string_view selector) const {
    std::vector<Element> found;
    collect(selector, found.max_size(), found);
    return found;
}

Result<Html> Html::parse(std::string_view source) {
    if (is_too_deep(source)) {
        return fail("ogame.paste.not_a_game_page"_t);
    }
    GumboOptions options = kGumboDefaultOptions;
    options.max_errors = 0;
    Html html;
    html.source_ = std::make_unique<const std::string>(source);
    html.output_.reset(gumbo_parse_with_options(&options, html.source_->c_str(), source.size()));
    return html;
}

Element Html::root() const {
    return Element(output_->root);
}

void Html::Deleter::operator()(GumboOutput* output) const {
    gumbo_destroy_output(&kGumboDefaultOptions, output);
}

bool is_markup(std::string_view text) {
    text = trim(text);
    const std::size_t end_tag = text.find("</");
    return text.starts_with('<') && end_tag != std::string_view::npos && end_tag + 2 < text.size() &&
           is_letter(text[end_tag + 2]);
}

std::string text_of_html(std::string_view source) {
    const Result<Html> html = Html::parse(source);
    return html ? html->root().text() : std::string();
}

} // namespace vzorce::ogame::reader
