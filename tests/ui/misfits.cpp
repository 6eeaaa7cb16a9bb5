#include "ui/misfits.h"

#include "app/view_model/html.h"
#include "core/base/unicode_text.h"

#include <algorithm>
#include <set>

namespace vzorce::test {
namespace {

using app::Node;
using app::Role;
using ui::Mark;
using ui::Pane;
using ui::Rect;

constexpr float rounding = 1;
constexpr float finger_width = 43.9F;
/// No phone has room for a word of more bytes, so it may be broken or cut anywhere.
constexpr std::size_t max_word_size = 28;
constexpr std::string_view ellipsis = "…";

bool overlap(Rect a, Rect b) {
    return std::min(a.right(), b.right()) - std::max(a.x, b.x) > rounding &&
           std::min(a.bottom(), b.bottom()) - std::max(a.y, b.y) > rounding;
}

bool encloses(Rect outer, Rect inner) {
    return inner.x >= outer.x - rounding && inner.right() <= outer.right() + rounding &&
           inner.y >= outer.y - rounding && inner.bottom() <= outer.bottom() + rounding;
}

/// A number is one word with all its groups of digits.
std::vector<std::string> words_in(std::string text) {
    constexpr std::string_view no_break = "\u00a0";
    const auto is_digit = [&text](std::size_t at) {
        return at < text.size() && text[at] >= '0' && text[at] <= '9';
    };
    for (std::size_t at = text.find(no_break); at != std::string::npos; at = text.find(no_break, at + 1)) {
        text.replace(at, no_break.size(), is_digit(at - 1) && is_digit(at + no_break.size()) ? "_" : " ");
    }
    std::ranges::replace(text, '\n', ' ');
    std::vector<std::string> words;
    for (std::string_view word : split(text, ' ')) {
        word.remove_suffix(word.ends_with(':') ? 1 : 0);
        words.emplace_back(word);
    }
    return words;
}

class Inspection {
public:
    explicit Inspection(HeadlessPage& page)
        : renderer_(&page.view.renderer()),
          placements_(page.overlay.placements),
          window_{0, 0, page.size.x, page.size.y} {
        visit(page.session.page(), 0, {});
        check_controls();
        for (const Pane& pane : renderer_->scene().panes) {
            check_texts(pane);
        }
    }

    std::vector<std::string> misfits;

private:
    /// In CSS pixels from the window's corner, with nothing scrolled.
    struct HtmlPane {
        const Node* node;
        Rect frame;
        Rect content;
    };
    struct HtmlControl {
        const Node* node;
        std::size_t pane;
        Rect rect;
    };

    /// Follows the placements as web/mirror.js does.
    void visit(const Node& node, std::size_t pane, Rect parent) {
        const ui::Placement placement = placements_.front();
        placements_ = placements_.subspan(1);
        if (placement.content_height > 0) {
            parent = {placement.x, placement.y, placement.width, placement.height};
            pane = panes_.size();
            panes_.push_back({&node,
                              parent,
                              {parent.x, parent.y, std::max(parent.width, placement.content_width),
                               std::max(parent.height, placement.content_height)}});
        } else if (placement.width > 0) {
            parent = {parent.x + placement.x, parent.y + placement.y, placement.width, placement.height};
        }
        if (placement.control_width > 0) {
            controls_.push_back({&node,
                                 pane,
                                 {parent.x + placement.control_x, parent.y + placement.control_y,
                                  placement.control_width, placement.control_height}});
        } else if (has_html_control(node) && !node.id.starts_with("headline.")) { // The answer repeats these
            misfits.push_back("no place for " + node.id);
        }
        for (const std::string& text :
             {node.label, node.value, node.as<app::Entry>().placeholder, node.as<app::Entry>().unit,
              node.as<app::Entry>().outcome.value_or(""), node.hint, node.error}) {
            std::ranges::copy(words_in(text), std::inserter(words_, words_.end()));
        }
        for (const Node& child : node.children) {
            visit(child, pane, parent);
        }
    }

    void check_controls() {
        for (const HtmlPane& pane : panes_) {
            if (!encloses(window_, pane.frame) ||
                pane.frame.height < std::min(pane.content.height, 2 * finger_width) - rounding) {
                misfits.push_back("no room for the pane " + pane.node->id);
            }
        }
        for (auto control = controls_.begin(); control != controls_.end(); ++control) {
            const auto& [node, pane, rect] = *control;
            if (!encloses(panes_[pane].content, rect)) {
                misfits.push_back("outside its pane: " + node->id);
            }
            if (std::min(rect.width, rect.height) < finger_width) {
                misfits.push_back("too small: " + node->id);
            }
            for (const HtmlControl& other : std::span(control + 1, controls_.end())) {
                if (other.pane == pane && overlap(rect, other.rect)) {
                    misfits.push_back(other.node->id + " covers " + node->id);
                }
            }
            // What scrolls can be brought out from under a floating bar, and a dialog is meant to cover the
            // page.
            const bool fixed = encloses(panes_[pane].frame, panes_[pane].content);
            for (const HtmlPane& later : std::span(panes_).subspan(pane + 1)) {
                const bool floats =
                    later.node->role == Role::Toast || later.node->role == Role::Progress ||
                    (later.node->id.starts_with("dialog") && panes_[pane].node->role != Role::Dialog);
                if (fixed && !floats && overlap(later.frame, rect)) {
                    misfits.push_back("the pane " + later.node->id + " covers " + node->id);
                }
            }
        }
    }

    [[nodiscard]] bool is_whole(const std::string& word) const {
        return word.empty() || words_.contains(word) ||
               std::ranges::any_of(words_, [&](const std::string& known) {
                   return known.size() > max_word_size && known.find(word) != std::string::npos;
               });
    }

    /// A picker, a closed fold and a headline's label may be cut, as a tap shows all of each.
    static bool may_be_cut(const Pane& pane, const Mark& text) {
        return std::ranges::any_of(pane.marks, [&](const Mark& mark) {
            const Node* node = mark.node;
            return node != nullptr && overlap(mark.rect, text.rect) &&
                   (node->role == Role::Picker || node->role == Role::Fold ||
                    (node->id.starts_with("headline.") &&
                     (!text.font.bold || node->value.size() > max_word_size)));
        });
    }

    [[nodiscard]] Rect inked(const Mark& text) const {
        const float width = renderer_->painter().width_of(text.text, text.font);
        const float slack = text.align == ui::Align::Left ? 0 : text.rect.width - width;
        return {text.rect.x + (text.align == ui::Align::Centre ? slack / 2 : slack),
                text.rect.y + (text.rect.height - text.font.size) / 2, width, text.font.size};
    }

    void check_field(const Mark& field) {
        const std::string& value = field.node->value;
        const bool is_number = value.find_first_not_of("0123456789 \u00a0,.:") == std::string::npos;
        if (is_number &&
            renderer_->painter().width_of(value, field.font) > field.rect.width - ui::field_padding) {
            misfits.push_back("cut: " + field.node->id + " = " + value);
        }
    }

    void check_texts(const Pane& pane) {
        const Rect room{0, 0, std::max(pane.frame.width, pane.content_width),
                        std::max(pane.frame.height, pane.content_height)};
        std::vector<Rect> printed;
        for (const Mark& mark : pane.marks) {
            if (mark.node != nullptr && mark.node->role == Role::Field) {
                check_field(mark);
            }
            if (mark.shape != Mark::Shape::Text || mark.text == "√") {
                continue;
            }
            const Rect ink = inked(mark);
            if (!encloses(room, ink) ||
                std::ranges::any_of(printed, [&](Rect other) { return overlap(ink, other); })) {
                misfits.push_back("misplaced: " + mark.text);
            }
            printed.push_back(ink);
            if (std::ranges::all_of(words_in(mark.text),
                                    [this](const std::string& word) { return is_whole(word); })) {
                continue;
            }
            if (!mark.text.ends_with(ellipsis)) {
                misfits.push_back("broken: " + mark.text);
            } else if (!may_be_cut(pane, mark)) {
                misfits.push_back("cut: " + mark.text);
            }
        }
    }

    const ui::PageRenderer* renderer_;
    std::span<const ui::Placement> placements_;
    Rect window_;
    std::vector<HtmlPane> panes_;
    std::vector<HtmlControl> controls_;
    std::set<std::string> words_;
};

} // namespace

std::vector<std::string> find_misfits(HeadlessPage& page) {
    page.frame();
    return Inspection(page).misfits;
}

} // namespace vzorce::test
