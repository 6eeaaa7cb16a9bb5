// A parsed HTML page. Nothing in it is ever run or fetched.
#pragma once

#include "core/base/error.h"

#include <memory>
#include <string>
#include <string_view>
#include <vector>

struct GumboInternalNode;
struct GumboInternalOutput;

namespace vzorce::ogame::reader {

/// An element of a page that outlives it. One that was not found is empty, and so is all that it is asked
/// for.
class Element {
public:
    Element() = default;
    explicit Element(const GumboInternalNode* node) : node_(node) {}

    explicit operator bool() const { return node_ != nullptr; }

    [[nodiscard]] bool has_attribute(const char* name) const;
    [[nodiscard]] std::string_view attribute(const char* name) const;
    [[nodiscard]] std::vector<std::string_view> classes() const;
    [[nodiscard]] bool has_class(std::string_view name) const;

    /// What it shows, with a line for each block.
    [[nodiscard]] std::string text() const;
    /// The contents of a script.
    [[nodiscard]] std::string_view source() const;
    /// The game moves a tooltip out of `title` once its scripts have run.
    [[nodiscard]] std::string_view tooltip() const;

    // A selector is one of `tag`, `.class`, `#id` and `[attribute]`.
    [[nodiscard]] Element find(std::string_view selector) const;
    /// The matches that lie in no other match.
    [[nodiscard]] std::vector<Element> find_all(std::string_view selector) const;
    [[nodiscard]] std::vector<Element> children() const;

private:
    [[nodiscard]] bool matches(std::string_view selector) const;
    void collect(std::string_view selector, std::size_t most, std::vector<Element>& found) const;

    const GumboInternalNode* node_ = nullptr;
};

class Html {
public:
    /// Fails on tags that are nested far deeper than in any page of the game.
    static Result<Html> parse(std::string_view source);

    [[nodiscard]] Element root() const;

private:
    struct Deleter {
        void operator()(GumboInternalOutput* output) const;
    };

    /// A copy with a closing zero, as Gumbo reads one byte past a text that ends in a reference such as &lt.
    std::unique_ptr<const std::string> source_;
    std::unique_ptr<GumboInternalOutput, Deleter> output_;
};

/// Whether the text starts with a tag, and closes one.
bool is_markup(std::string_view text);

/// What a piece of HTML shows, such as a tooltip.
std::string text_of_html(std::string_view source);

} // namespace vzorce::ogame::reader
